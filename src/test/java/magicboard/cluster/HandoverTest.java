package magicboard.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import magicboard.testing.Site;
import magicboard.testing.TestGame;
import magicboard.testing.TestPostgres;
import magicboard.testing.TestRoom;
import magicboard.testing.TestSocket;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** A room whose owner stops, or loses its lease. */
class HandoverTest extends TwoNodes {
    @Test
    void aStoppedOwnersRoundGoesOnElsewhereWithItsClockUncharged() {
        owner.stopClock();
        TestRoom room = openOnOwner("{'rounds':[{'par':6}],'roundSeconds':100}");
        TestSocket ada = room.join("Ada");
        room.host().tell("{'type':'start','round':1}");
        ada.play(1, 1, "BC");
        owner.pass(Duration.ofSeconds(10));

        owner.stop();
        assertThat(ada.closeCode()).isEqualTo(1012);
        other.stopClock();
        other.jump(Duration.ofHours(1));

        JsonNode back = other.connect(room.code(), ada.token()).state();
        assertThat(back.path("you").path("line").asString()).isEqualTo("BC");
        assertThat(back.path("remainingMs").asLong()).isEqualTo(90_000);
    }

    @Test
    void anOwnerWhoseLeaseLapsedLetsItsSpectatorsGoThoughItHasNothingToWrite() {
        TestRoom room = openOnOwner("{}");
        TestSocket spectator = through(owner, room).spectator();

        TestPostgres.execute(database, "UPDATE runs SET lease_until = 1 WHERE url = '" + owner.url() + "'");

        assertThat(spectator.closeCode()).isEqualTo(1013);
    }

    @Test
    void aSeasonSpansRoomsOfDifferentOwners() {
        TestRoom first = openOnOwner("{'rounds':[{'par':2}]}");
        TestSocket ada = first.join("Ada");
        first.host().tell("{'type':'start','round':1}");
        ada.solve(1, "");
        TestRoom second =
                new TestRoom(other, first.post("/again", null).path("code").asString(), first.hostToken());
        owner.stop();
        second.host();
        owner.start();
        through(owner, first).host();

        assertThat(second.get("/season").path("players").path(0).path("points").asInt())
                .isEqualTo(1000);
    }

    @Test
    void aSeasonCountsHomeworkWhoseOwnerHasYetToRecordItsClosing() {
        TestRoom first = openOnOwner("{}");
        String ada = first.seat("Ada");
        String homework = Site.json("{'pace':'self','closesAt':'" + owner.now().plus(Duration.ofDays(1)) + "'}");
        String code = first.post("/again", homework).path("code").asString();
        owner.stop();
        TestSocket atHome = other.connect(code, ada);
        atHome.tell("{'type':'next','round':1}");
        atHome.solve(1, "");

        owner.jump(Duration.ofDays(2));
        owner.start();

        assertThat(TestGame.rows(through(owner, first).get("/season").path("players")))
                .containsExactly("1 Ada 1000");
    }
}
