package magicboard.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import magicboard.game.scoring.Points;
import magicboard.game.view.Role;
import magicboard.testing.TestGame;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScoringTest {
    @ParameterizedTest
    @CsvSource({"2, 2, 1000", "2, 3, 667", "1, 3, 333", "1, 16, 63", "3, 16, 188", "22, 23, 957", "1, 2001, 0"})
    void pointsAreParOverMovesRoundedHalfUp(int par, int moves, int points) {
        assertThat(Points.forSolve(par, moves)).isEqualTo(points);
    }

    @Test
    void equalPlayersShareARankAndSpeedEarnsNothing() {
        TestGame room = Plans.threeRounds();
        Seat ada = room.join("Ada");
        Seat ben = room.join("Ben");
        Seat cy = room.join("Cy");
        room.join("Di");
        room.startRound();
        room.play(cy, "AAAC");
        room.pass(60);
        room.play(ben, "AAAC");
        room.play(ada, "AC");

        assertThat(room.ranking()).containsExactly("1 Ada 1000", "2 Ben 500", "2 Cy 500", "4 Di 0");
    }

    @Test
    void roundsAtParSplitEqualPoints() {
        TestGame room = Plans.threeRounds();
        Seat steady = room.join("Ada");
        Seat exact = room.join("Ben");
        room.startRound();
        room.play(steady, "AAAC");
        room.play(exact, "g");
        room.startRound();
        room.play(steady, "AAAC");
        room.play(exact, "AC");

        assertThat(room.ranking()).containsExactly("1 Ben 1000", "2 Ada 1000");
    }

    @Test
    void theTimeTiebreakSplitsOnlyEqualsAndCountsAnUnsolvedRoundInFull() {
        TestGame room = Plans.threeRounds("'tiebreak':'time'");
        Seat ada = room.join("Ada");
        Seat ben = room.join("Ben");
        Seat cy = room.join("Cy");
        room.startRound();
        room.play(ada, "g");
        room.play(cy, "AAAC");
        room.pass(10);
        room.play(ben, "AC");
        room.startRound();
        room.pass(20);
        room.play(ada, "AC");

        assertThat(room.ranking()).containsExactly("1 Ben 1000", "2 Ada 1000", "3 Cy 500");
    }

    @Test
    void aPauseIsNotCountedInTheTimeTiebreak() {
        TestGame room = Plans.threeRounds("'tiebreak':'time'");
        Seat ada = room.join("Ada");
        Seat ben = room.join("Ben");
        room.startRound();
        room.play(ada, "AC");
        room.host("pause");
        room.pass(20);
        room.host("resume");
        room.play(ben, "AC");

        assertThat(room.ranking()).containsExactly("1 Ada 1000", "1 Ben 1000");
    }

    @Test
    void aTeamScoresTheMeanOfItsMembersWhoArePresent() {
        TestGame room = Plans.threeRounds();
        room.enrol("Ada,Red", "Ben,red", "Cy,Red", "Di,Blue");
        Seat ada = room.join("Ada");
        Seat ben = room.join("Ben");
        Seat di = room.join("Di");
        room.startRound();
        room.play(ada, "AC");
        room.play(ben, "AAAAAC");
        room.play(di, "AAAC");

        assertThat(TestGame.rows(room.standings(Role.SPECTATOR).path("teams")))
                .containsExactly("1 Red 667", "2 Blue 500");
    }

    @Test
    void drawnTeamsAreEvenAmongThosePresentAndANewcomerJoinsTheSmallest() {
        TestGame room = Plans.threeRounds();
        room.enrol("Ada", "Ben", "Cy");
        IntStream.range(0, 8).forEach(i -> room.join("Guest " + i));
        room.host("drawTeams", "'teams':3");
        assertThat(teamSizes(room)).containsExactlyInAnyOrder(3, 3, 2);

        room.join("Late");
        assertThat(teamSizes(room)).containsExactly(3, 3, 3);

        room.host("drawTeams", "'teams':0");
        assertThat(teamSizes(room)).isEmpty();
    }

    private static List<Integer> teamSizes(TestGame room) {
        return room.standings(Role.HOST)
                .path("teams")
                .valueStream()
                .map(team -> team.path("players").asInt())
                .toList();
    }

    @Test
    void aVoidRoundEndsAndCountsForNobody() {
        TestGame room = Plans.threeRounds();
        Seat ada = room.join("Ada");
        room.join("Ben");
        room.startRound();
        room.play(ada, "AC");
        room.host("voidRound", "'round':1");

        assertThat(room.game().phase()).isEqualTo(Phase.REVIEW);
        assertThat(room.ranking()).containsExactly("1 Ada 0", "1 Ben 0");
        assertThat(room.standings(Role.SPECTATOR).path("feed")).isEmpty();
        assertThat(room.state(ada).at("/you/points").asInt()).isZero();
    }
}
