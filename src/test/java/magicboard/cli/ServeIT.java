package magicboard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import magicboard.client.Api;
import magicboard.store.DataFolder;
import magicboard.store.Database;
import magicboard.testing.Site;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** Starting the jar, and what it says when it cannot start. */
class ServeIT {
    @TempDir
    Path home;

    @Test
    void withNoArgumentsItServesAndItsTeacherKeyOutlivesAKill() throws IOException {
        String key;
        try (Launch first = Launch.in(home)) {
            String url = first.greeted("Players join at");
            assertThat(url).matches("http://127\\.0\\.0\\.1:\\d+");
            assertThat(first.greeting())
                    .contains(
                            "(this computer only)", home.resolve(".magicboard").toString());
            assertThat(first.greeted("Teacher link")).startsWith(url + "/host#key=");
            key = first.greeted("Teacher link").replaceFirst(".*=", "");
            assertThat(info(url, key).path("teacher").asBoolean()).isTrue();

            assertThat(Launch.in(home).complaint()).startsWith("Another Magic Board server is using");
        }
        assertThat(home.resolve("tmp"))
                .as("no copy of SQLite's library is left")
                .isEmptyDirectory();

        try (Launch withNoScreen = Launch.in(home, "--desktop")) {
            assertThat(withNoScreen.greeted("Teacher link")).endsWith("#key=" + key);
        }
    }

    @Test
    void variablesStandInForOptionsThatAreNotGiven() throws IOException {
        int port;
        try (ServerSocket free = listen()) {
            port = free.getLocalPort();
        }
        Map<String, String> variables = Map.of(
                "MAGICBOARD_PORT", "" + port,
                "MAGICBOARD_DATA", "overruled",
                "MAGICBOARD_PUBLIC_URL", "https://board.test/",
                "MAGICBOARD_OPEN_EXPLORER", "true",
                "MAGICBOARD_RESERVE_HOSTING", "true",
                "MAGICBOARD_TEACHER_KEY", Site.TEACHER_KEY);

        try (Launch server = Launch.in(home, variables, "serve", "--data", "my data", "--reserve-hosting")) {
            assertThat(server.greeted("Players join at")).isEqualTo("https://board.test");
            assertThat(server.greeting()).doesNotContain(Site.TEACHER_KEY);
            assertThat(DataFolder.databaseIn(home.resolve("my data"))).exists();
            assertThat(home.resolve("overruled")).doesNotExist();
            JsonNode info = info("http://127.0.0.1:" + port, Site.TEACHER_KEY);
            assertThat(List.of("teacher", "explorerOpen", "hostingReserved"))
                    .allMatch(flag -> info.path(flag).asBoolean());
        }
    }

    @Test
    void aBusyPortIsNamed() throws IOException {
        try (ServerSocket busy = listen()) {
            assertThat(Launch.in(home, "--port", "" + busy.getLocalPort()).complaint())
                    .startsWith("Cannot listen on port " + busy.getLocalPort());
        }
    }

    @Test
    void aFolderThatCannotBeMadeIsNamed() throws IOException {
        // Permissions would not stop root.
        Path data = Files.createFile(home.resolve("file")).resolve("data");

        assertThat(Launch.in(home, "--data", data.toString()).complaint()).startsWith("Cannot write to " + data);
    }

    @ParameterizedTest
    @CsvSource({
        "serve,--port,seventy",
        "serve,--port,70000",
        "serve,--daily-zone,Moon/Base",
        "serve,--trusted-proxy,[::1]/8",
        "serve,--public-url,board.test",
        "serve,--prot,1",
        "solve,--format,csv"
    })
    void aBadOptionIsNamed(String command, String option, String value) throws IOException {
        Launch launch = Launch.in(home, command, option, value);

        assertThat(launch.complaint()).contains(option).doesNotContain("java", "InetAddress");
        assertThat(launch.exitStatus()).isEqualTo(2);
    }

    @Test
    void aPathThatTheSystemCannotUseIsNamed() throws IOException {
        // A process cannot be given this character, but a file of arguments can hold it.
        Files.writeString(home.resolve("arguments"), "--data \"a\0b\"");

        assertThat(Launch.in(home, "serve", "@arguments").complaint())
                .contains("--data", "is not a path")
                .doesNotContain("java");
    }

    @Test
    void aMistypedCommandIsNamed() throws IOException {
        assertThat(Launch.in(home, "slove").complaint())
                .isEqualTo("There is no command 'slove'. See magicboard --help.");
    }

    @ParameterizedTest
    @CsvSource({"MAGICBOARD_PORT,seventy", "MAGICBOARD_TEACHER_KEY,short"})
    void aBadVariableIsNamed(String variable, String value) throws IOException {
        assertThat(Launch.in(home, Map.of(variable, value)).complaint()).contains(variable);
    }

    @Test
    void aDatabaseFromANewerReleaseIsRefusedUntouched() throws IOException {
        Path file = DataFolder.databaseIn(Files.createDirectory(home.resolve("data")));
        Database.sqlite(file).close();
        Jdbi.create("jdbc:sqlite:" + file).useHandle(handle -> handle.execute("""
                INSERT INTO flyway_schema_history
                (installed_rank, version, description, type, script, checksum, installed_by, execution_time, success)
                VALUES (999, '999', 'later', 'SQL', 'V999__later.sql', 1, '', 1, 1)"""));
        byte[] before = Files.readAllBytes(file);

        assertThat(Launch.in(home, "--data", "data").complaint()).contains("newer release");
        assertThat(file).hasBinaryContent(before);
    }

    private static ServerSocket listen() throws IOException {
        return new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
    }

    private static JsonNode info(String url, String key) {
        try (Api api = new Api(url)) {
            return api.get("/api/server", key);
        }
    }
}
