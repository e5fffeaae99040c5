package magicboard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import magicboard.testing.TestRoom;
import magicboard.testing.TestServer;
import magicboard.testing.TestSocket;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class BackupIT {
    @RegisterExtension
    final TestServer server = new TestServer();

    @TempDir
    Path home;

    @Test
    void aRoundGoesOnFromABackupTakenWhileServing() throws IOException {
        TestRoom room = server.open("{'rounds':[{'par':9}]}");
        TestSocket ada = room.join("Ada");
        room.host().send("{'type':'start','round':1}");
        ada.phase("round", 1);
        ada.play(1, 1, "ABC");
        Map<String, String> variables = Map.of("MAGICBOARD_DATA", server.data().toString());

        Launch.in(home, variables, "backup", "term's end.db").success();
        assertThat(ada.play(1, 4, "B").path("seq").asInt()).isEqualTo(4);
        server.stop();
        PathUtils.deleteDirectory(server.data());
        Launch.in(home, variables, "restore", "term's end.db").success();
        server.start();

        JsonNode state = server.connect(room.code(), ada.token()).state();
        assertThat(state.path("phase").asString()).isEqualTo("round");
        assertThat(state.path("you").path("line").asString()).isEqualTo("ABC");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(home.resolve("term's end.db"))))
                .isEqualTo("rw-------");
    }

    @Test
    void aFolderIsNotTakenForTheDataOfAServerOnPostgres() throws IOException {
        Map<String, String> variables =
                Map.of("MAGICBOARD_DATA", server.data().toString(), "MAGICBOARD_DATABASE", "jdbc:postgresql:board");

        assertThat(Launch.in(home, variables, "backup", "stale.db").complaint()).contains("pg_dump");
        assertThat(home.resolve("stale.db")).doesNotExist();
    }
}
