package magicboard.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import magicboard.game.play.Joining;
import magicboard.game.play.Seating;
import magicboard.game.play.Series;
import magicboard.testing.TestGame;
import org.junit.jupiter.api.Test;

/** Who counts as present in a game whose seats were carried over. */
class AttendanceTest {
    private final TestGame previous = new TestGame("{}");

    private TestGame next(String settings) {
        TestGame room = new TestGame(settings);
        List.of("Ada", "Ben").forEach(name -> Joining.byName(previous.turn(), new Name(name), room.freshToken()));
        Series.carryOver(room.turn(), previous.game(), false);
        return room;
    }

    private static Seat connect(TestGame room, String id) {
        Seat seat = room.game().seats().get(id);
        Seating.connect(room.turn(), seat);
        return room.connect(seat);
    }

    @Test
    void aPageThatFollowedButWasClosedBeforeTheStartIsAbsentUntilItComesBack() {
        TestGame room = next("{}");
        connect(room, "p1");
        room.disconnect(connect(room, "p2"));

        room.startRound();
        assertThat(room.ranking()).containsExactly("1 Ada 0");

        room.solve(connect(room, "p2"));
        assertThat(room.ranking()).containsExactly("1 Ben 1000", "2 Ada 0");
    }

    @Test
    void homeworkCountsAPupilFromTheirFirstRound() {
        TestGame room = next("{'pace':'self'}");
        connect(room, "p1");

        room.next(connect(room, "p2"));

        assertThat(room.ranking()).containsExactly("1 Ben 0");
    }

    @Test
    void aPupilWhoIsSignedOutBeforePlayingKeepsTheSeatThatHoldsTheirSeason() {
        TestGame room = next("{}");
        Seat ada = connect(room, "p1");
        connect(room, "p2");
        room.startRound();

        Seating.leave(room.turn(), ada);
        assertThat(room.ranking()).containsExactly("1 Ben 0");

        room.solve(Joining.byPass(room.turn(), room.game().seats().get("p1"), room.freshToken()));
        assertThat(room.ranking()).containsExactly("1 Ada 1000", "2 Ben 0");
    }

    @Test
    void aNewListDropsAListedPupilWhoHasNotComeButNoGuest() {
        previous.enrol("Ada");
        TestGame room = next("{}");

        room.enrol("Cy");

        assertThat(room.game().seats().all()).map(seat -> seat.name().text()).containsExactly("Ben", "Cy");
    }
}
