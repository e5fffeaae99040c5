package magicboard.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import magicboard.game.play.Joining;
import magicboard.game.play.Seating;
import magicboard.testing.TestGame;
import org.junit.jupiter.api.Test;

/** Rooms that move on with no host. */
class PaceTest {
    private static final String CLOSES_IN_AN_HOUR = "'closesAt':'2030-01-01T10:00:00Z'";

    @Test
    void anAutoRoomMovesOnAfterAShortReviewButNotWhileNobodyIsConnected() {
        TestGame room = Plans.threeRounds("'pace':'auto'");
        Seat ada = room.join("Ada");
        room.startRound();
        room.solve(ada);
        room.pass(4);
        assertThat(room.state(ada).path("nextInMs").asInt()).isEqualTo(6_000);
        room.pass(6);
        room.solve(ada);

        room.disconnect(ada);
        room.pass(900);
        assertThat(room.game().roundNumber()).isEqualTo(2);
        room.connect(ada);
        room.pass(1);
        room.solve(ada);
        room.pass(10);

        assertThat(room.game().phase()).isEqualTo(Phase.FINISHED);
        assertThat(room.ranking()).containsExactly("1 Ada 3000");
    }

    @Test
    void eachSelfPacedPlayerHasAPhaseOfTheirOwn() {
        TestGame room = new TestGame("{'pace':'self','rounds':[{'par':3}]}");
        Seat ada = room.join("Ada");
        Seat ben = room.join("Ben");
        room.next(ada);
        assertThat(room.refusal(() -> room.next(ada))).isEqualTo(GameReason.ROUND_IN_PLAY);
        assertThat(room.refusal(room::startRound)).isEqualTo(GameReason.NOT_AT_THIS_PACE);
        room.pass(4_000);
        room.solve(ada);

        assertThat(room.game().phase(ada)).isEqualTo(Phase.REVIEW);
        assertThat(room.state(ada).at("/you/review/steps")).hasSize(3);
        room.next(ada);
        assertThat(room.game().phase(ada)).isEqualTo(Phase.FINISHED);
        assertThat(room.game().phase(ben)).isEqualTo(Phase.LOBBY);
    }

    @Test
    void aTimedSelfPacedRoundRunsFromWhenEachPlayerBeginsIt() {
        TestGame room = new TestGame("{'pace':'self','roundSeconds':60}");
        Seat ada = room.join("Ada");
        Seat ben = room.join("Ben");
        room.next(ada);
        room.pass(40);
        room.next(ben);
        room.pass(20);

        assertThat(room.game().phase(ada)).isEqualTo(Phase.REVIEW);
        assertThat(room.state(ben).path("remainingMs").asInt()).isEqualTo(40_000);
    }

    @Test
    void leavingAndComingBackDoesNotRestartASelfPacedClock() {
        TestGame room = Plans.threeRounds("'pace':'self'", "'roundSeconds':60", "'personalLinks':false");
        room.enrol("Ada");
        Seat ada = room.join("Ada");
        room.next(ada);
        room.pass(50);
        Seating.leave(room.turn(), ada);
        Joining.byPass(room.turn(), ada, room.freshToken());

        assertThat(room.state(ada).path("remainingMs").asInt()).isEqualTo(10_000);
    }

    @Test
    void withTheSameBoardsTheReviewOpensAtClosingTime() {
        TestGame room = new TestGame("{'pace':'self','boards':'same'," + CLOSES_IN_AN_HOUR + "}");
        Seat ada = room.join("Ada");
        room.next(ada);
        room.solve(ada);
        room.pass(3_599);
        assertThat(room.state(ada).path("you").has("review")).isFalse();

        room.pass(1);
        assertThat(room.state(ada).at("/you/review/steps")).hasSize(2);
    }

    @Test
    void neitherAPauseNorAnOutageMovesTheClosingTime() {
        TestGame room = Plans.threeRounds("'pace':'self'", CLOSES_IN_AN_HOUR);
        Seat ada = room.join("Ada");
        room.next(ada);
        room.host("pause");
        room.outage(7_200);

        assertThat(room.game().finishedAt())
                .isEqualTo(Instant.parse("2030-01-01T10:00:00Z").toEpochMilli());
        assertThat(room.refusal(() -> room.play(ada, "A"))).isEqualTo(GameReason.ROUND_OVER);
        assertThat(room.refusal(() -> room.next(ada))).isEqualTo(GameReason.GAME_OVER);
    }

    @Test
    void theLastPlayerToLeaveARoundLiftsNoPause() {
        TestGame room = Plans.threeRounds("'pace':'auto'");
        Seat ada = room.join("Ada");
        Seat ben = room.join("Ben");
        room.startRound();
        room.solve(ada);
        room.host("pause");

        Seating.leave(room.turn(), ben);
        room.pass(140);
        assertThat(room.state(ada).path("nextInMs").asInt()).isEqualTo(10_000);

        room.host("resume");
        room.pass(10);
        assertThat(room.game().roundNumber()).isEqualTo(2);
    }

    @Test
    void anAutoRoomStartsNoRoundForSomeoneWhoHasYetToBeLetIn() {
        TestGame room = Plans.threeRounds("'pace':'auto','lateJoin':'ask'");
        Seat ada = room.join("Ada");
        room.startRound();
        room.solve(ada);
        room.disconnect(ada);
        room.join("Ben");

        room.pass(60);

        assertThat(room.game().roundNumber()).isEqualTo(1);
    }

    @Test
    void aVoidRoundEndsForWhoeverIsPlayingItAndKeepsItsSharedSolution() {
        TestGame room = Plans.threeRounds("'pace':'self','boards':'same'," + CLOSES_IN_AN_HOUR);
        Seat ada = room.join("Ada");
        room.next(ada);

        room.host("voidRound", "'round':1");

        assertThat(room.game().phase(ada)).isEqualTo(Phase.REVIEW);
        assertThat(room.state(ada).path("puzzle").has("solution")).isFalse();
    }

    @Test
    void voidingARoundLiftsNoPause() {
        TestGame room = Plans.threeRounds("'pace':'auto'");
        room.join("Ada");
        room.startRound();
        room.host("pause");

        room.host("voidRound", "'round':1");
        room.pass(60);

        assertThat(room.game().phase()).isEqualTo(Phase.REVIEW);
        assertThat(room.game().roundNumber()).isEqualTo(1);
    }
}
