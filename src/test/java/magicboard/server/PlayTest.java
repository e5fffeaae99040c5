package magicboard.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import magicboard.client.Troupe;
import magicboard.testing.TestRoom;
import magicboard.testing.TestServer;
import magicboard.testing.TestSocket;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tools.jackson.databind.JsonNode;

/** A game from the first join to the results, over real sockets. */
class PlayTest {
    @RegisterExtension
    final TestServer server = new TestServer();

    @Test
    void botsPlayAWholeAutoPacedGame() {
        server.stopClock();
        TestRoom room = server.open("{'rounds':[{'par':3},{'par':5}],'pace':'auto'}");
        Troupe bots = server.bots(Duration.ofMillis(2));
        bots.join(room.code(), 12);
        TestSocket host = room.host();

        host.send("{'type':'start','round':1}").phase("review", 1);
        server.pass(Duration.ofSeconds(11));
        host.phase("review", 2);
        server.pass(Duration.ofSeconds(11));

        assertThat(bots.finished()).succeedsWithin(Duration.ofSeconds(20));
        JsonNode players = room.get("/results").path("players");
        assertThat(players).hasSize(12).allMatch(player -> player.path("rounds").size() == 2);
        assertThat(players.path(0).path("points").asInt())
                .isGreaterThan(players.path(11).path("points").asInt());
    }
}
