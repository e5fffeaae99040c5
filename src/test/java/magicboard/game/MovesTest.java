package magicboard.game;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import magicboard.puzzle.Deal;
import magicboard.puzzle.Move;
import magicboard.testing.TestGame;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a player's actions do and cost. */
class MovesTest {
    private static Seat started(TestGame room) {
        Seat ada = room.join("Ada");
        room.join("Ben");
        room.startRound();
        return ada;
    }

    @ParameterizedTest(name = "{0} undo: {1} is {2} moves")
    @CsvSource({
        "counted, AC,      2, 1000, true",
        "counted, BuAC,    4,  500, true",
        "counted, BBBrAC,  6,  333, true",
        "counted, urAC,    2, 1000, true",
        "counted, hAC,     4,  500, true",
        "counted, hBrAC,   6,  333, true",
        "counted, Ag,      1,    0, true",
        "off,     AAAC,    4,  500, true",
        "free,    BuBBrAC, 2, 1000, true",
        "free,    AAAC,    4,  500, false",
        "free,    AAACrBg, 4,  500, true",
        "free,    AAACrAC, 2, 1000, true",
        "free,    AAACrAAAAAC, 4, 500, false",
        "free,    hBrAC,   4,  500, true"
    })
    void theUndoRuleDecidesWhatIsCounted(String undo, String actions, int moves, int points, boolean done) {
        TestGame room = Plans.threeRounds("'undo':'" + undo + "'");
        Attempt attempt = room.play(started(room), actions);

        assertThat(List.of(attempt.scoredMoves(), attempt.points(), attempt.done()))
                .isEqualTo(List.of(moves, points, done));
    }

    @Test
    void undoTakesBackAMoveThatHasNoInverse() {
        TestGame room = Plans.threeRounds();
        Attempt attempt = room.play(started(room), "BCu");

        assertThat(attempt.board()).hasToString("41236785");
        assertThat(attempt.line()).isEqualTo("B");
    }

    @Test
    void aHintNamesABestMoveUntilTheBoardChanges() {
        TestGame room = new TestGame("{'rounds':[{'par':9}]}");
        Seat ada = started(room);
        Attempt attempt = room.play(ada, "BCh");
        Move hint = requireNonNull(attempt.hint());

        assertThat(attempt.deal().wasted(attempt.board(), hint)).isZero();
        assertThat(room.play(ada, hint.name()).hint()).isNull();
    }

    @ParameterizedTest
    @CsvSource({"1, 2, 0", "2, 2, 1", "5, 2, 2", "5, 21, 4"})
    void thereAreAlwaysFewerHintsThanPar(int par, int setting, int given) {
        TestGame room = new TestGame("{'rounds':[{'par':" + par + "}],'hints':" + setting + "}");
        Seat ada = started(room);
        room.play(ada, "h".repeat(given));

        assertThat(room.refusal(() -> room.play(ada, "h"))).isEqualTo(GameReason.NO_HINTS_LEFT);
    }

    @Test
    void noHintIsGivenAtTheGoal() {
        TestGame room = Plans.threeRounds("'undo':'free'");
        Seat ada = started(room);
        room.play(ada, "AAAC");

        assertThat(room.refusal(() -> room.play(ada, "h"))).isEqualTo(GameReason.AT_GOAL);
    }

    @Test
    void checksRunInTheOrderOfTheProtocol() {
        TestGame room = Plans.threeRounds("'undo':'off'", "'hints':0");
        Seat ada = room.join("Ada");
        assertThat(room.refusal(() -> room.act(ada, 1, 1, Action.A))).isEqualTo(GameReason.NO_ROUND_IN_PLAY);
        room.startRound();
        room.play(ada, "B".repeat(TestGame.MAX_ACTIONS));
        room.host("pause");

        assertThat(room.refusal(() -> room.act(ada, 2, 99, Action.UNDO))).isEqualTo(GameReason.UNDO_OFF);
        assertThat(room.refusal(() -> room.act(ada, 2, 99, Action.RESET))).isEqualTo(GameReason.UNDO_OFF);
        assertThat(room.refusal(() -> room.act(ada, 2, 99, Action.HINT))).isEqualTo(GameReason.HINTS_OFF);
        assertThat(room.refusal(() -> room.act(ada, 2, 1, Action.A))).isEqualTo(GameReason.WRONG_ROUND);
        assertThat(room.act(ada, 1, 1, Action.A).seq()).isEqualTo(TestGame.MAX_ACTIONS);
        assertThat(room.refusal(() -> room.act(ada, 1, 99, Action.A))).isEqualTo(GameReason.PAUSED);
        room.host("resume");
        assertThat(room.refusal(() -> room.act(ada, 1, 99, Action.A))).isEqualTo(GameReason.OUT_OF_ORDER);
        assertThat(room.refusal(() -> room.play(ada, "A"))).isEqualTo(GameReason.TOO_MANY_ACTIONS);
        assertThat(room.play(ada, "g").done()).isTrue();
        assertThat(room.refusal(() -> room.act(ada, 1, 99, Action.A))).isEqualTo(GameReason.ROUND_OVER);
    }

    @Test
    void anAppliedActionIsAcknowledgedAgainAfterItsRoundHasEnded() {
        TestGame room = Plans.threeRounds();
        Seat ada = started(room);
        room.play(ada, "AC");
        room.endRound();
        List<Event> before = room.events();

        assertThat(room.act(ada, 1, 2, Action.B).line()).isEqualTo("AC");
        assertThat(room.events()).isEqualTo(before);
    }

    @ParameterizedTest
    @CsvSource({"same, 1", "personal, 12"})
    void personalBoardsHaveTheSameParAndDifferentSolutions(String boards, int solutions) {
        TestGame room = new TestGame("{'rounds':[{'par':3}],'boards':'" + boards + "'}");
        IntStream.range(0, 12).forEach(i -> room.join("Pupil " + i));
        room.startRound();
        List<Deal> deals =
                room.game().round(1).attempts().stream().map(Attempt::deal).toList();

        assertThat(deals).hasSize(12).allMatch(deal -> deal.par() == 3);
        assertThat(deals.stream().map(Deal::solution).distinct()).hasSize(solutions);
    }
}
