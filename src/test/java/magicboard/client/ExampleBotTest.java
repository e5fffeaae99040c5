package magicboard.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import magicboard.testing.JarServer;
import magicboard.testing.TestRoom;
import magicboard.testing.TestServer;
import magicboard.testing.TestSocket;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Runs the bot of docs/bots.md as a student would: that very file, with nothing but the JDK. */
class ExampleBotTest {
    @RegisterExtension
    final TestServer server = new TestServer();

    private final List<Process> bots = new ArrayList<>();

    @AfterEach
    void stopBots() {
        bots.forEach(Process::destroyForcibly);
    }

    @Test
    void itPlaysAHostedRoundAtPar() throws IOException {
        TestRoom room = server.open("{'rounds':[{'start':'12345678','goal':'82754631'}]}");
        TestSocket host = room.host();
        Process bot = run(room, "Robo \"done\":true");

        host.next("standings", standings -> standings.path("online").asInt() == 1);
        host.send("{'type':'start','round':1}").phase("review", 1);
        host.tell("{'type':'finish'}");

        assertThat(outputOf(bot))
                .containsExactly("Joined as Robo \"done\":true", "Round 1: AC", "Game over: 1000 points");
    }

    @Test
    void itWorksThroughAnAssignmentOfRandomPairsInThePupilsOwnSeat() throws IOException {
        TestRoom room = server.open("{'pace':'self','rounds':[{},{},{'par':22}]}");

        room.post("/roster", "Ada King");
        String pin = room.get("/cards").at("/cards/0/pin").asString();

        assertThat(outputOf(run(room, "Ada King", pin))).hasSize(5).endsWith("Game over: 3000 points");
    }

    private Process run(TestRoom room, String... nameAndPin) throws IOException {
        List<String> command = new ArrayList<>(
                List.of(JarServer.jdkTool("java"), "docs/examples/Bot.java", server.url(), room.code()));
        command.addAll(List.of(nameAndPin));
        Process bot = new ProcessBuilder(command).redirectErrorStream(true).start();
        bots.add(bot);
        return bot;
    }

    private static List<String> outputOf(Process bot) {
        assertThat(bot.onExit()).succeedsWithin(Duration.ofSeconds(60));
        return bot.inputReader(UTF_8).lines().toList();
    }
}
