package magicboard.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Supplier;
import magicboard.game.view.Role;
import magicboard.game.view.SeatRow;
import magicboard.report.Season;
import magicboard.testing.TestGame;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class FreezeTest {
    private final TestGame room = Plans.threeRounds();
    private final Seat ada = room.join("Ada");
    private final Seat ben = room.join("Ben");
    private final Seat cy = room.join("Cy");
    private final Seat di = room.join("Di");

    @BeforeEach
    void freezeAfterOneRound() {
        room.host("drawTeams", "'teams':2");
        room.startRound();
        room.play(ada, "AAAC");
        room.endRound();
        room.host("freeze");
        room.startRound();
    }

    private void playTheHiddenRound() {
        room.play(ben, "AC");
        room.play(cy, "AAAC");
        room.play(ada, "g");
    }

    private List<String> revealed() {
        return TestGame.rows(room.standings(Role.SPECTATOR).path("revealed"));
    }

    @Test
    void nothingThatOthersSeeDependsOnTheHiddenRound() {
        Supplier<List<Object>> seen = () -> List.of(
                room.standings(Role.SPECTATOR),
                room.standings(Role.HOST),
                room.standings(Role.PLAYER),
                room.state(Role.HOST),
                room.state(di),
                SeatRow.all(room.game(), room.turn().presence()));
        List<Object> before = seen.get();
        playTheHiddenRound();
        assertThat(seen.get()).isEqualTo(before);

        room.host("finish");
        assertThat(room.state(Role.HOST).has("debrief")).isFalse();
        assertThat(Season.Part.of(room.game())).isEmpty();
    }

    @Test
    void aPlayerKnowsTheirOwnTotalButOnlyTheirFrozenRank() {
        playTheHiddenRound();

        assertThat(room.state(ben).at("/you/total").asInt()).isEqualTo(1000);
        assertThat(room.state(ben).at("/you/rank").asInt()).isEqualTo(2);
    }

    @Test
    void placesAreRevealedFromTheBottomAndEqualsTogether() {
        playTheHiddenRound();
        assertThat(room.refusal(() -> room.host("reveal", "'place':4"))).isEqualTo(GameReason.NOT_FINISHED);
        room.host("finish");
        assertThat(revealed()).isEmpty();

        room.host("reveal", "'place':4");
        assertThat(revealed()).containsExactly("4 Di 0");
        room.host("reveal", "'place':3");
        assertThat(revealed()).containsExactly("2 Ada 500", "2 Cy 500", "4 Di 0");
        assertThat(room.ranking()).startsWith("1 Ada 500");

        room.host("reveal", "'place':1");
        assertThat(room.ranking()).containsExactly("1 Ben 1000", "2 Ada 500", "2 Cy 500", "4 Di 0");
    }

    @Test
    void skippingToTheTopKeepsATieThatReachesIntoItHidden() {
        room.play(ben, "AAAC");
        room.play(cy, "AAAC");
        assertThat(room.refusal(() -> room.host("skipTo", "'top':2"))).isEqualTo(GameReason.NOT_FINISHED);
        room.host("finish");
        assertThat(room.standings(Role.HOST).path("nextPlace").asInt()).isEqualTo(4);

        room.host("skipTo", "'top':2");
        assertThat(revealed()).containsExactly("4 Di 0");
        assertThat(room.standings(Role.HOST).path("nextPlace").asInt()).isEqualTo(2);

        room.host("reveal", "'place':2");
        assertThat(room.ranking()).containsExactly("1 Ada 500", "1 Ben 500", "1 Cy 500", "4 Di 0");
    }
}
