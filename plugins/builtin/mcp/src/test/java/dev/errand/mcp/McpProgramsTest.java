package dev.errand.mcp;

import static dev.errand.fixtures.ProcessFamily.FAMILY;
import static dev.errand.fixtures.ProcessFamily.assertAllEnded;
import static dev.errand.mcp.Calls.logged;
import static dev.errand.mcp.Calls.request;
import static dev.errand.mcp.Calls.toolText;
import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.fixtures.Outcome;
import dev.errand.fixtures.Peer;
import dev.errand.fixtures.Project;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(OS.LINUX)
@Timeout(120)
class McpProgramsTest {
    private static final String SERVER = "node '" + Peer.FOLDER.resolve("mcp.mjs") + "' stdio";

    private static final String ANSWERS = """
            read line; echo; echo '{"jsonrpc": "2.0", "id": 0, "result": {"protocolVersion": "1999-01-01"}}'
            read line; read line; echo 'stray logging'; printf '{"jsonrpc": "2.0", "id": 1, "result": {}}\\r\\n'
            """;

    @TempDir
    static Path shared;

    private static Outcome programs;

    @TempDir
    Path dir;

    /** One run with a lane for each folder, so that the waits for programs to end pass side by side. */
    @BeforeAll
    static void run() {
        String env = "env: [{key: CITY, value: '{{city}}'}, {key: CITY, value: Faro, enabled: false}]";
        programs = new Project(shared)
                .file("work/.keep", "")
                .file("plain.txt", "")
                .file("stubborn/server.sh", FAMILY + ANSWERS + "wait")
                .file("crashed/server.sh", FAMILY + "exit 7")
                .request("A/Where", logged(SERVER + " \"$HOME x\"", "name: where, cwd: work, " + env))
                .request("A/Asks back", logged(SERVER, "name: ask, transport: stdio"))
                .request("B/Breeds", request(SERVER, "name: breed, arguments: '{\"file\": \"pids\"}'"))
                .request("C/Stubborn", request("sh server.sh", "name: t, cwd: stubborn"))
                .request("D/Crashed", request("sh server.sh", "name: t, cwd: crashed"))
                .request("E/Missing", request("no-such-program x", "name: t"))
                .request("E/Not executable", request("./plain.txt", "name: t"))
                .request("E/No folder", request("sh", "name: t, cwd: gone"))
                .request("E/Crashes", request("sh -c 'seq 21 >&2; exit 3'", "name: t"))
                .request("E/Chats", request("sh -c 'echo Listening; cat'", "name: t"))
                .request("E/Mute", request("sh -c 'cat > heard'", "name: t") + "settings: {timeoutMs: 200}")
                .request("E/Floods", request("head -c 40000000 /dev/zero", "name: t"))
                .json("--allow-programs", "--var", "city=Porto", "--parallel", "5");
    }

    @Test
    void noProgramStartsUnlessAllowed() {
        Outcome outcome = new Project(dir)
                .request("R", request("touch started", "name: t"))
                .json();

        assertThat(outcome.code()).isEqualTo(1);
        assertThat(outcome.each("error"))
                .containsExactly(
                        "This request starts a program (touch started); errand run starts programs only with --allow-programs");
        assertThat(dir.resolve("started")).doesNotExist();
    }

    @Test
    void theSdkServesAsAProgramAndItsChildEndsWithIt() throws Exception {
        assertThat(programs.each("passed")).as(programs.out()).startsWith("true", "true", "true");
        assertThat(programs.err()).isEmpty();
        assertThat(toolText(programs, 0)).isEqualTo(shared.toRealPath().resolve("work") + " Porto $HOME x");
        assertThat(toolText(programs, 1)).isEqualTo("errand 0 -32601");
        assertAllEnded(shared, 2);
    }

    @Test
    void aProgramThatFailsSaysHow() {
        String lastLines =
                IntStream.rangeClosed(2, 21).mapToObj(Integer::toString).collect(Collectors.joining("\n"));

        assertThat(programs.each("error").subList(5, 12))
                .containsExactly(
                        "Couldn't start no-such-program: it is not on the PATH",
                        "Couldn't start ./plain.txt: Permission denied",
                        "Couldn't start sh: the folder " + shared.resolve("gone") + " does not exist",
                        "The server closed the connection: the program exited with code 3\n\nThe program's last lines:\n"
                                + lastLines,
                        "The program wrote something other than JSON to its standard output: Listening",
                        "The server didn't answer initialize within 200ms",
                        "The server sent a message larger than 32 MB");
    }

    @Test
    void aProgramThatWillNotEndIsKilledWithAllThatItStarted() throws Exception {
        assertThat(programs.each("status").get(3)).isEqualTo("200");
        assertAllEnded(shared.resolve("stubborn"), 3);
    }

    @Test
    void whatACrashedProgramLeftBehindIsKilled() throws Exception {
        assertThat(programs.each("error").get(4))
                .isEqualTo("The server closed the connection: the program exited with code 7");
        assertAllEnded(shared.resolve("crashed"), 3);
    }
}
