package magicboard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import magicboard.testing.JarServer;
import magicboard.testing.TestPostgres;
import magicboard.testing.TestRoom;
import magicboard.testing.TestSocket;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class CopyIT {
    private final String database = TestPostgres.shared().newDatabase();

    @Test
    void aRoundInPlayGoesOnAfterMovingUpToPostgres() throws IOException {
        try (JarServer laptop = new JarServer().start();
                JarServer node = new JarServer("--database", database)) {
            TestRoom room = laptop.open("{'rounds':[{'par':6}]}");
            TestSocket ada = room.join("Zoë 李");
            room.host().tell("{'type':'start','round':1}");
            ada.play(1, 1, "BC");
            JsonNode cards = room.get("/cards");
            laptop.kill();

            String said = JarServer.run(
                    JarServer.jdkTool("java"),
                    "-jar",
                    "target/magicboard.jar",
                    "copy",
                    "--data",
                    laptop.data().toString(),
                    "--database",
                    database);

            assertThat(said).startsWith("Copied and verified 1 room");
            JsonNode you =
                    node.start().connect(room.code(), ada.token()).state().path("you");
            assertThat(List.of(you.path("name").asString(), you.path("line").asString()))
                    .containsExactly("Zoë 李", "BC");
            assertThat(node.api().get(room.path("/cards"), room.hostToken())).isEqualTo(cards);
        }
    }
}
