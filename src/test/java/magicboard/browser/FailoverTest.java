package magicboard.browser;

import static org.assertj.core.api.Assertions.assertThat;

import magicboard.testing.Browsers;
import magicboard.testing.DatabaseClock;
import magicboard.testing.TestRoom;
import magicboard.testing.TestServer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tools.jackson.databind.JsonNode;

class FailoverTest {
    private final String database = DatabaseClock.ofNewDatabase().url();

    @RegisterExtension
    @Order(1)
    final TestServer owner = TestServer.node(database);

    @RegisterExtension
    @Order(1)
    final TestServer other = TestServer.node(database);

    @RegisterExtension
    @Order(2)
    final Browsers browsers = new Browsers(other);

    @Test
    void aPageCarriesOnByItselfWhenItsRoomsOwnerStops() {
        TestRoom room = owner.open("{'rounds':[{'par':4}]}");
        PlayerPage ada = new PlayerPage(browsers.open(Browsers.Screen.PHONE, "/join/" + room.code())).join("Ada");
        room.host().tell("{'type':'start','round':1}");
        ada.press("AA");
        ada.seesMoves(2);

        owner.stop();
        ada.solve();

        ada.seesFigures("6", "4", "667");
        JsonNode results = other.api().get(room.path("/results"), room.hostToken());
        assertThat(results.at("/players/0/points").asInt()).isEqualTo(667);
    }
}
