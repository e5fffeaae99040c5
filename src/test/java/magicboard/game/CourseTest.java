package magicboard.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import magicboard.testing.TestGame;
import org.junit.jupiter.api.Test;

/** How rounds begin and end when a host, or the clock, moves the whole room on. */
class CourseTest {
    private final TestGame room = Plans.threeRounds();
    private final Seat ada = room.join("Ada");
    private final Seat ben = room.join("Ben");

    private Phase phaseAfter(int seconds) {
        room.pass(seconds);
        return room.game().phase();
    }

    @Test
    void aRoundEndsWhenEveryoneIsDoneAndWaitsForTheHost() {
        room.startRound();
        room.play(ada, "AC");
        assertThat(phaseAfter(1)).isEqualTo(Phase.ROUND);
        room.play(ben, "g");

        assertThat(phaseAfter(0)).isEqualTo(Phase.REVIEW);
        assertThat(phaseAfter(3_600)).isEqualTo(Phase.REVIEW);
    }

    @Test
    void pausesAndOutagesAreNotCharged() {
        room.startRound();
        room.pass(20);
        room.host("pause");
        room.pass(500);
        room.outage(500);
        room.host("resume");
        room.outage(500);

        assertThat(room.state(ada).path("remainingMs").asInt()).isEqualTo(100_000);
        assertThat(phaseAfter(99)).isEqualTo(Phase.ROUND);
        assertThat(phaseAfter(1)).isEqualTo(Phase.REVIEW);
    }

    @Test
    void addedTimeAddsUpForOneRoundOnly() {
        room.startRound();
        room.host("addTime", "'round':1", "'seconds':30");
        room.host("addTime", "'round':1", "'seconds':30");
        assertThat(room.refusal(() -> room.host("addTime", "'round':1", "'seconds':3600")))
                .isEqualTo(GameReason.TOO_MUCH_TIME);
        assertThat(phaseAfter(179)).isEqualTo(Phase.ROUND);
        assertThat(phaseAfter(1)).isEqualTo(Phase.REVIEW);

        room.startRound();
        assertThat(room.state(ada).path("remainingMs").asInt()).isEqualTo(120_000);
    }

    @Test
    void extraTimeKeepsTheRoundAndItsSolutionWaitingForOnePlayer() {
        room.host("extraTime", ada, "'seconds':60");
        room.startRound();
        room.pass(150);

        assertThat(room.refusal(() -> room.play(ben, "A"))).isEqualTo(GameReason.ROUND_OVER);
        assertThat(room.state(ben).path("puzzle").has("solution")).isFalse();
        assertThat(room.state(ada).path("remainingMs").asInt()).isEqualTo(30_000);
        assertThat(room.play(ada, "AC").points()).isEqualTo(1000);
        assertThat(room.state(ben).at("/puzzle/solution").asString()).isEqualTo("AC");
    }

    @Test
    void aRepeatedCommandChangesNothing() {
        for (List<String> command : List.of(
                List.of("start", "'round':1"),
                List.of("pause"),
                List.of("resume"),
                List.of("lock", "'on':true"),
                List.of("freeze"),
                List.of("addRound", "'round':4,'par':5"),
                List.of("remove", "'player':'p2'"),
                List.of("endRound", "'round':1"),
                List.of("voidRound", "'round':1"),
                List.of("finish"),
                List.of("skipTo", "'top':1"),
                List.of("reveal", "'place':1"))) {
            String[] fields = command.stream().skip(1).toArray(String[]::new);
            int before = room.events().size();
            room.host(command.get(0), fields);
            List<Event> once = room.events();
            room.host(command.get(0), fields);

            assertThat(room.events())
                    .as("%s", command)
                    .hasSizeGreaterThan(before)
                    .isEqualTo(once);
        }
    }

    @Test
    void roundsStartInOrderAndOneAtATime() {
        assertThat(room.refusal(() -> room.host("start", "'round':2"))).isEqualTo(GameReason.WRONG_ROUND);
        room.startRound();
        assertThat(room.refusal(room::startRound)).isEqualTo(GameReason.ROUND_IN_PLAY);
    }

    @Test
    void finishingEarlyKeepsThePointsOfTheRoundInPlay() {
        room.startRound();
        room.play(ben, "AC");
        room.host("finish");

        assertThat(room.ranking()).containsExactly("1 Ben 1000", "2 Ada 0");
        assertThat(room.refusal(() -> room.play(ada, "A"))).isEqualTo(GameReason.ROUND_OVER);
        assertThat(room.refusal(room::startRound)).isEqualTo(GameReason.GAME_OVER);
        assertThat(room.refusal(() -> room.join("Cy"))).isEqualTo(GameReason.GAME_OVER);
    }

    @Test
    void theLastReviewFinishesByItselfUnlessADecidingRoundIsAdded() {
        for (int round = 1; round <= 3; round++) {
            room.startRound();
            room.endRound();
        }
        assertThat(phaseAfter(599)).isEqualTo(Phase.REVIEW);
        room.host("addRound", "'round':4", "'par':7");
        assertThat(phaseAfter(600)).isEqualTo(Phase.REVIEW);

        room.startRound();
        assertThat(room.attempt(ada).deal().par()).isEqualTo(7);
        room.endRound();
        assertThat(phaseAfter(600)).isEqualTo(Phase.FINISHED);
    }

    @Test
    void aPlayerOfflineForThirtySecondsIsNotWaitedFor() {
        room.startRound();
        room.play(ada, "AC");
        room.pass(10);
        room.disconnect(ben);

        assertThat(phaseAfter(29)).isEqualTo(Phase.ROUND);
        assertThat(phaseAfter(1)).isEqualTo(Phase.REVIEW);
    }

    @Test
    void aWifiOutageEndsNothingEvenWhenTheFirstOneBackIsDone() {
        room.startRound();
        room.play(ada, "AC");
        room.disconnect(ada);
        room.disconnect(ben);
        room.pass(50);
        room.connect(ada);
        room.pass(20);
        room.connect(ben);

        assertThat(phaseAfter(40)).isEqualTo(Phase.ROUND);
    }

    @Test
    void aPhoneThatSleepsThroughAPauseIsWaitedForAfterIt() {
        room.startRound();
        room.play(ada, "AC");
        room.host("pause");
        room.disconnect(ben);
        room.pass(300);
        room.host("resume");

        assertThat(phaseAfter(29)).isEqualTo(Phase.ROUND);
        assertThat(phaseAfter(1)).isEqualTo(Phase.REVIEW);
    }

    @Test
    void theServersSleepUsesUpNoPatience() {
        room.startRound();
        room.play(ada, "AC");
        room.disconnect(ben);
        room.outage(300);

        assertThat(phaseAfter(29)).isEqualTo(Phase.ROUND);
    }
}
