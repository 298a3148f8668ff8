package dev.errand.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.errand.support.JsonTrees;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class UriTemplateTest {
    private static final JsonNode VALUES = JsonTrees.parse("""
            {"city": "São Paulo*", "path": "/a b/%41%?c", "n": 7, "empty": "", "none": null, "user-id": "😀x",
             "tags": ["x", "y/z", null], "by": {"k": "v,", "e": ""}, "nothing": []}
            """.getBytes(UTF_8), "");

    private final List<String> absent = new ArrayList<>();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {city}                    | S%C3%A3o%20Paulo%2A
            {path}                    | %2Fa%20b%2F%2541%25%3Fc
            {+path,city}              | /a%20b/%41%25?c,S%C3%A3o%20Paulo*
            a{#path:2,n}              | a#/a,7
            a{.n,empty}{/n,gone,n}    | a.7./7/7
            a{;n,empty,none}          | a;n=7;empty
            a{?gone,n,empty}{&n}      | a?n=7&empty=&n=7
            a{?gone,none,nothing}{/gone} | a
            {user-id:1}{n:30}         | %F0%9F%98%807
            {tags} {+tags*} {/tags*}  | x,y%2Fz x,y/z /x/y%2Fz
            {?tags}{&tags*}{;tags*}   | ?tags=x,y%2Fz&tags=x&tags=y%2Fz;tags=x;tags=y%2Fz
            {by} {by*} {.by*}         | k,v%2C,e, k=v%2C,e= .k=v%2C.e=
            {?by}{&by*}{;by*}         | ?by=k,v%2C,e,&k=v%2C&e=;k=v%2C;e
            a/{{n}}/{"n":1}/{}/$1{n   | a/{{n}}/{"n":1}/{}/$1{n
            """)
    void expands(String template, String uri) {
        assertThat(UriTemplate.expand(template, VALUES, absent::add)).isEqualTo(uri);
        assertThat(absent).isEmpty();
    }

    @Test
    void aHoleIsReported() {
        assertThat(UriTemplate.expand("a/{gone}/{+none}", VALUES, absent::add)).isEqualTo("a//");
        assertThat(absent).containsExactly("gone", "none");
    }

    @Test
    void aListHasNoPrefix() {
        assertThatThrownBy(() -> UriTemplate.expand("{tags:1}", VALUES, absent::add))
                .hasMessage("{tags:1} in the resource URI cannot shorten a list or an object");
    }
}
