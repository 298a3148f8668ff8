package dev.errand.jsonpath;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.errand.support.Json;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JsonPathTest {
    private static final Object SHOP = Json.parse("""
            {"n": [0, 1, 2, 3, 4], "max": 2, "none": null, "é😀": {"a'\\"b": 1},
             "lines": [{"id": "A", "qty": 1, "tags": ["x"]}, {"id": "B", "qty": 2.0, "tags": [], "gift": false},
                       {"id": "c😀", "qty": "3", "gift": null}]}""");

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            $.none                                          ; [null]
            $.missing.deeper                                ; []
            $.é😀['a\\'"b', "a'\\"b"]                       ; [1,1]
            $['\\u00E9\\ud83d\\uDE00'].*                    ; [1]
            $ .n [ 4 , -5 , 5 , -6, '0' ]                   ; [4,0]
            $.max[0, *, :, ?@]                              ; []
            $.n[1:3]                                        ; [1,2]
            $.n[ -2 : ]                                     ; [3,4]
            $.n[::2]                                        ; [0,2,4]
            $.n[::-2]                                       ; [4,2,0]
            $.n[3:0:-1]                                     ; [3,2,1]
            $.n[9:-9:-3]                                    ; [4,1]
            $.n[-9::-1, 3:1, ::0]                           ; []
            $.n[-9007199254740991:9007199254740991:9007199254740991] ; [0]
            $.n[3::]                                        ; [3,4]
            $..id                                           ; ["A","B","c😀"]
            $.lines[0]..*                                   ; ["A",1,["x"],"x"]
            $.lines..[0]..[0]                               ; ["x"]
            $.lines[?@.gift].id                             ; ["B","c😀"]
            $.lines[? ! @.gift ].id                         ; ["A"]
            $.lines[?@.gift == null].id                     ; ["c😀"]
            $.lines[?@.qty == $.max].id                     ; ["B"]
            $.lines[?@.qty >= 10E-1].id                     ; ["A","B"]
            $.lines[?@.gift <= $.missing].id                ; ["A"]
            $.lines[?@.gift < true || @.gift > null].id     ; []
            $.lines[?@.tags[?@ == 'x']].id                  ; ["A"]
            $.n[?@ == 0 || @ > 1 && @ < 3]                  ; [0,2]
            $.n[?(@ == 0 || @ > 1) && !(@ != 3)]            ; [3]
            $.n[?@ == -0, ?1 == 1.0 && @ > 3]               ; [0,4]
            $.lines[?length(@.id) == 2].id                  ; ["c😀"]
            $.lines[?length( @ ) == 4].id                   ; ["B"]
            $.lines[?length(@.qty) == length(true)].id      ; ["A","B"]
            $.lines[?count(@..*) == 4].id                   ; ["A","B"]
            $.lines[?value(@.tags.*) == 'x'].id             ; ["A"]
            $.lines[?value(@.*) == $.missing].id            ; ["A","B","c😀"]
            $.lines[?match(@.id, 'c.')].id                  ; ["c😀"]
            $.lines[?search(@.id , $.lines[1].id)].id       ; ["B"]
            $.lines[?!match(@.qty, '.')].id                 ; ["A","B"]
            $.lines[?match(@.id, 1) || match(@.id, '(')]    ; []
            """)
    void aQuerySelectsInOrder(String query, String values) {
        assertThat(Json.write(JsonPath.parse(query).select(SHOP))).isEqualTo(values);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            9007199254740992      ; <  ; 9007199254740993
            1e400                 ; <  ; 1.1e400
            "\\uFFFF"             ; <  ; "😀"
            ""                    ; <  ; "a"
            {"a": [1], "b": null} ; == ; {"b": null, "a": [1.0]}
            {"a": null}           ; != ; {"b": null}
            [1, 2]                ; != ; [1, 3]
            0                     ; != ; false
            1                     ; != ; "1"
            """)
    void exactlyTheOperatorsThatFollowFromARelationHold(String a, String relation, String b) {
        List<Object> pair = List.of(List.of(Json.parse(a), Json.parse(b)));
        Map<String, List<String>> implied =
                Map.of("<", List.of("!=", "<=", "<"), "==", List.of("==", "<=", ">="), "!=", List.of("!="));
        assertThat(Comparison.OPERATORS)
                .filteredOn(op ->
                        !JsonPath.parse("$[?@[0]" + op + "@[1]]").select(pair).isEmpty())
                .isEqualTo(implied.get(relation));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            ``                        ; 0  ; start with $
            ` $`                      ; 0  ; start with $
            `$.a `                    ; 3  ; or the end
            $.a-b                     ; 3  ; goes in brackets
            $. a                      ; 2  ; expected a name
            $..                       ; 3  ; expected a name
            $.0                       ; 2  ; an index goes in brackets
            $.a.length()              ; 10 ; inside a filter
            $[]                       ; 2  ; expected a quoted name
            $[0,]                     ; 4  ; expected a quoted name
            $[01]                     ; 2  ; as 1
            $[:-0]                    ; 3  ; as 0
            $[1.0]                    ; 3  ; expected ]
            $[1:2:3:4]                ; 7  ; expected ]
            $[9007199254740992]       ; 2  ; whole number
            $[-99999999999999999999]  ; 2  ; whole number
            $['a                      ; 2  ; close this string
            $['\\"']                  ; 3  ; a backslash
            $['\t']                   ; 3  ; control character
            $['\\uD83D']              ; 3  ; pairs
            $['\\u12']                ; 7  ; four hex digits
            $[?@ = 1]                 ; 5  ; with ==
            $[?@ == 1.]               ; 8  ; as JSON does
            $[?@ == True]             ; 8  ; expected @
            $[?1 == 1 == 1]           ; 10 ; two values
            $[?true]                  ; 3  ; no test
            $[?!@ == 1]               ; 4  ; parentheses
            $[?!!@]                   ; 4  ; expected @
            $[?(@]                    ; 5  ; expected )
            $[?@.* == 1]              ; 3  ; one value
            $[?1 == @[0,1]]           ; 8  ; one value
            $[?length(@..a) == 1]     ; 10 ; one value
            $[?length(@)]             ; 3  ; no test
            $[?value(@)]              ; 3  ; no test
            $[?length (@) == 1]       ; 3  ; expected @
            $[?count(1) == 1]         ; 9  ; takes a query
            $[?count(value(@)) == 1]  ; 9  ; takes a query
            $[?count(@, @) == 1]      ; 10 ; expected )
            $[?match(@)]              ; 10 ; and a pattern
            $[?match(@, 'a') == true] ; 3  ; not values
            $[?size(@) == 1]          ; 3  ; the functions are
            """)
    void aMistakeHasItsPlaceAndAHint(String query, int offset, String hint) {
        assertThatThrownBy(() -> JsonPath.parse(query)).isInstanceOfSatisfying(InvalidPath.class, e -> {
            assertThat(e.offset()).isEqualTo(offset);
            assertThat(e.hint()).contains(hint);
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"$.n[2]", "n[2]", ".max", "['max']", "..max"})
    void theRootMayBeLeftOutOnRequest(String query) {
        assertThat(Json.write(JsonPath.parseWithOptionalRoot(query).select(SHOP)))
                .isEqualTo("[2]");
    }

    @Test
    void anImpliedRootDoesNotShiftAMistake() {
        assertThatThrownBy(() -> JsonPath.parseWithOptionalRoot("a[x]")).hasMessageContaining("at character 3:");
    }

    @Test
    void onlySingleNamesAndIndexesAreSingular() {
        assertThat(List.of("$", "$.a[-1]['b']", "$.*", "$..a", "$[0,1]", "$[0:1]", "$[?@]"))
                .filteredOn(query -> JsonPath.parse(query).isSingular())
                .containsExactly("$", "$.a[-1]['b']");
    }

    @Test
    void aNormalizedPathHasOneSpelling() {
        Object document = Map.of("'\"/\\\n\u000B", List.of(1, 2));
        assertThat(JsonPath.parse("$.*[-1]").locate(document).get(0).path()).isEqualTo("$['\\'\"/\\\\\\n\\u000b'][1]");
    }

    @Test
    void everyNodeIsFoundAgainByItsPath() {
        Random random = new Random(9535);
        for (int i = 0; i < 100; i++) {
            Object document = List.of(value(random, 4));
            assertThat(JsonPath.parse("$..*").locate(document)).isNotEmpty().allSatisfy(node -> {
                assertThat(JsonPath.parse(node.path()).select(document)).containsExactly(node.value());
            });
        }
    }

    private static Object value(Random random, int depth) {
        String name = Character.toString(random.nextInt(128)) + Character.toString(random.nextInt(0xE000, 0x11000));
        return switch (random.nextInt(depth == 0 ? 2 : 6)) {
            case 0 -> name;
            case 1 -> Json.NULL;
            case 2, 3 -> List.of(value(random, depth - 1), value(random, depth - 1));
            default -> Map.of(name, value(random, depth - 1));
        };
    }

    @Test
    void aDamagedQueryRunsOrIsRefusedAtAPlaceInIt() {
        Random random = new Random(1);
        String sound = "$..lines[?!(@.id=='\\u0041')&&match(@['id'],'[a-c].*')||count($.n[1:-1:2])>=1.5e0,0].*";
        for (int i = 0; i < 5000; i++) {
            int from = random.nextInt(sound.length());
            String query = sound.substring(0, from) + sound.substring(random.nextInt(from, sound.length() + 1));
            try {
                JsonPath.parse(query).select(SHOP);
            } catch (InvalidPath e) {
                assertThat(e.offset()).isBetween(0, query.length());
            }
        }
    }

    @Test
    void nestingMayReachItsLimit() {
        String deepest = "[?$".repeat(Parser.MAX_NESTING) + "]".repeat(Parser.MAX_NESTING);
        assertThat(JsonPath.parse("$" + deepest).select(SHOP)).hasSize(5);
        assertThatThrownBy(() -> JsonPath.parse("$[?$" + deepest + "]")).hasMessageEndingWith("64 deep at most");
        Object deep = Json.parse("[".repeat(Json.MAX_DEPTH) + "1" + "]".repeat(Json.MAX_DEPTH));
        assertThat(JsonPath.parse("$..[?@ == 1]").select(deep)).hasSize(1);
        assertThatThrownBy(() -> JsonPath.parse("$..a").select(List.of(List.of(deep))))
                .hasMessageContaining("more than 1000 levels");
    }

    @Test
    void workAndResultsMayReachTheirLimits() {
        JsonPath all = JsonPath.parse("$[:]");
        assertThat(all.locate(Collections.nCopies(Evaluation.MAX_NODES, 0)).size())
                .isEqualTo(2_000_000);
        assertThatThrownBy(() -> all.locate(Collections.nCopies(Evaluation.MAX_NODES + 1, 0)))
                .hasMessageContaining("more than 2000000 values");
        JsonPath square = JsonPath.parse("$[?@ != $[0]]");
        List<Boolean> row = Collections.nCopies(10_000, true);
        assertThat(square.locate(Collections.nCopies(4_990, row))).isEmpty();
        assertThatThrownBy(() -> square.locate(Collections.nCopies(5_000, row)))
                .hasMessageContaining("more than 50000000 steps");
    }
}
