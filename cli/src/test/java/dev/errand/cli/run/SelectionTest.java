package dev.errand.cli.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.fixtures.Outcome;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SelectionTest extends RunFixture {
    @BeforeEach
    void writeRequests() {
        project.file("requests/Users/_folder.yaml", "seq: 9\nname: People\ntags: [smoke]");
        get("Ping", "/");
        get("Orders/List", "/", "tags: [smoke]");
        get("Orders/Export", "/", "tags: [slow]");
        get("Users/Show", "/");
        get("Users/Admin/Ban", "/", "tags: [slow]");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "-f Users -f Orders -f Users/Admin|List Export Ban Show",
                "--request Ping --request Users/Show.yaml --request Orders/List|List Ping Show",
                "-f Orders --request Ping|List Export Ping",
                "--exclude Users/* --exclude Ex*|List Ping",
                "--tag smoke|List Ban Show",
                "--tag smoke --tag slow -f Orders|List Export",
                "--tag smoke --exclude-tag slow|List Show",
                "--setup Users/Admin --teardown Orders --tag smoke|Ban Show List Export"
            })
    void runsEachChosenRequestOnceInOrder(String args, String names) {
        assertThat(project.json(args.split(" ")).each("name")).containsExactly(names.split(" "));
    }

    @Test
    void namesTheRunAfterItsOnlyFolder() {
        assertThat(project.json("-f", "Users").summary().get("name").asString()).isEqualTo("People");
    }

    @Test
    void aTagNeverHidesARequestThatCannotBeRead() {
        project.file("requests/Broken.yaml", "tags: [smoke\n");
        Outcome run = project.json("--tag", "smoke");
        assertThat(run.each("name")).contains("Broken");
        assertThat(run.code()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "--request Pong|--request 'Pong' matches no request (did you mean 'Ping'?)",
                "--tag smok|--tag 'smok' matches no request (did you mean 'smoke'?)",
                "--tag slow --request Ping|--tag matches none of the requests that --folder and --request choose",
                "--exclude Nothing/*|matches no request",
                "--setup Nowhere|Folder 'Nowhere' not found",
                "--setup Users --teardown Users/Admin|name the same requests",
                "--shard 4/3|--shard expects I/N",
                "--shard 0/3|--shard expects I/N",
                "--shard 1/10001|N at most 10000",
                "--parallel 0|--parallel expects a whole number from 1 to 256, got '0'",
                "--parallel 257|from 1 to 256",
                "--retries 101|from 0 to 100",
                "-n 100001|from 1 to 100000",
                "--delay 600001|from 0 to 600000",
                "-n 1 -n 2|--iterations can be given only once",
                "--split file|--split expects one of iteration, folder",
                "--paralel 2|unknown option '--paralel' (did you mean '--parallel'?)",
                "--junit|--junit needs a value: FILE",
                "extra|extra is not a Zorvik workspace",
                "--json --reporter junit|both want stdout",
                "--junit a --reporter json=./a|two reports want the file",
                "--reporter jsno|did you mean 'json'?",
                "--reporter-option junit.strict=true|a report that this run does not write",
                "--junit a --reporter-option junit.strikt=true|did you mean 'strict'?",
                "--var novalue|--var expects KEY=VALUE, got 'novalue'",
                "--rerun-failed zorvik.yaml|zorvik.yaml",
                "--globals g.json|--globals is an option for postman collections"
            })
    void refusesWithOneMessageAndSendsNothing(String args, String message) {
        assertRefused(message, args.split(" "));
        assertThat(api.seen()).isEmpty();
    }

    @Test
    void anAccentMatchesHoweverItIsEncoded() {
        get("Cafe\u0301/Cre\u0300me", "/");
        get("Cafe\u0301/The\u0301", "/");
        get("Other", "/");
        assertThat(project.json("--request", "Crème", "--request", "Café/Thé", "--exclude", "Café/Th?")
                        .each("name"))
                .containsExactly("Cre\u0300me");
    }
}
