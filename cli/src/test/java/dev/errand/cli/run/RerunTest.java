package dev.errand.cli.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.fixtures.Outcome;
import org.junit.jupiter.api.Test;

class RerunTest extends RunFixture {
    @Test
    void onlyTheFailedUnitsRunAgainEachWithItsOwnRow() {
        project.file("rows.csv", "where\nok\nfail\nok\n");
        get("A/Always", "/always/{{where}}");
        get("B/Depends", "/{{where}}");
        project.run("-d", "rows.csv", "--reporter", "json=first.json");
        Outcome again = project.json("-d", "rows.csv", "--rerun-failed", "first.json");
        assertThat(again.each("url")).containsExactly(api.url() + "/always/fail", api.url() + "/fail");
        assertThat(again.each("iteration")).containsOnly("1");
        assertThat(project.json("-d", "rows.csv", "--rerun-failed", "first.json", "--split", "folder")
                        .each("name"))
                .containsExactly("Depends");
        assertRefused("give the same --data", "--rerun-failed", "first.json");
        assertRefused("which is not in this run", "-d", "rows.csv", "-f", "A", "--rerun-failed", "first.json");
    }

    @Test
    void whatARunThatEndedEarlyNeverReachedRunsToo() {
        get("A/Done", "/");
        get("B/Flaky", "/flaky");
        get("C/Unreached", "/fail");
        project.run("--bail", "--retries", "1", "--reporter", "json=first.json");
        Outcome again = project.json("--rerun-failed", "first.json");
        assertThat(again.each("name")).containsExactly("Flaky", "Unreached");
        assertThat(again.each("passed")).containsExactly("true", "false");
        assertThat(again.err()).contains("any unit that it did not finish runs too");
        assertThat(again.code()).isEqualTo(1);
    }

    @Test
    void theFailuresOfAShardAreNotLostToAnotherShard() {
        get("A/Fine", "/");
        get("B/Broken", "/fail");
        project.run("--shard", "2/2", "--reporter", "json=two.json");
        assertRefused("give the same --split and --shard 2/2 again", "--shard", "1/2", "--rerun-failed", "two.json");
        assertThat(project.json("--shard", "2/2", "--rerun-failed", "two.json").each("name"))
                .containsExactly("Broken");

        project.run("--reporter", "json=whole.json");
        assertThat(project.run("--shard", "1/2", "--rerun-failed", "whole.json").code())
                .isZero();
    }
}
