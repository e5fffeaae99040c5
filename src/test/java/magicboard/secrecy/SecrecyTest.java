package magicboard.secrecy;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntPredicate;
import magicboard.puzzle.Board;
import magicboard.puzzle.Move;
import magicboard.testing.TestRoom;
import magicboard.testing.TestServer;
import magicboard.testing.TestSocket;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Each run plays the same games, on a clock that stands still. {@code -Dseed=7} plays others. */
class SecrecyTest {

    private static final int ROUNDS = 3;
    private static final int STEPS = 60;
    private static final String CUSTOM = "{'start':'53172846','goal':'%s'}"
            .formatted(Board.parse("53172846")
                    .after(Move.B)
                    .after(Move.C)
                    .after(Move.C)
                    .after(Move.A));

    @RegisterExtension
    final TestServer server = new TestServer("--max-messages-per-second", "100000", "--daily-zone", "UTC");

    private final Random random = new Random();
    private final Table table = new Table(server, random);

    // The date too, since the daily puzzle's par goes by the day of the week.
    @BeforeEach
    void fixAllThatDecidesTheGame(TestInfo test) {
        random.setSeed(31L * TestServer.SEED + test.getDisplayName().hashCode());
        server.stopClock();
        server.jumpTo(Instant.parse("2030-01-01T09:00:00Z").plus(Duration.ofDays(TestServer.SEED)));
    }

    @AfterEach
    void theOracleHasSeenTheSecretsOnceTheyWereOpen() {
        table.checkAnswers();
        assertThat(table.oracle.solutionsSeen).isPositive();
        assertThat(table.oracle.gradesSeen).isPositive();
    }

    /** The last round's boards are chosen, so they exist from the start and could leak. */
    private TestSocket openLesson(String boards, String settings) {
        TestRoom room = server.open(
                "{'rounds':[{'par':4},{'par':5}," + CUSTOM + "],'boards':'" + boards + "'," + settings + "}");
        table.watch("spectator", room.code(), null);
        for (int i = 1; i <= 3; i++) {
            table.seat("p" + i, room.code(), room.seat("Pupil " + i));
        }
        TestSocket host = table.watch("host", room.code(), room.hostToken());
        host.tell("{'type':'drawTeams','teams':1}");
        table.checkAnswers();
        return host;
    }

    @ParameterizedTest
    @CsvSource({
        "host, same, counted, 0",
        "host, personal, free, 0",
        "auto, same, off, 0",
        "host, same, counted, 2",
        "auto, personal, counted, 2"
    })
    void inALesson(String pace, String boards, String undo, int frozenFrom) {
        TestSocket host = openLesson(boards, "'roundSeconds':3600,'pace':'%s','undo':'%s'".formatted(pace, undo));
        for (int round = 1; round <= ROUNDS; round++) {
            if (round == frozenFrom) {
                host.tell("{'type':'freeze'}");
                table.checkFrames();
                table.oracle.frozenFrom = round;
            }
            if (pace.equals("auto") && round > 1) {
                server.pass(Duration.ofSeconds(10));
            } else {
                host.tell("{'type':'start','round':" + round + "}");
            }
            for (String player : table.players()) {
                table.began(player, round, boards.equals("same") || round == ROUNDS);
            }
            playTogether(host, round);
        }
        host.tell("{'type':'finish'}");
    }

    private void playTogether(TestSocket host, int round) {
        List<Oracle.Try> tries = table.oracle.tries.stream()
                .filter(played -> played.round == round)
                .toList();
        int steps = random.nextInt(12, 24);
        for (int step = 0; step < steps && !tries.stream().allMatch(played -> played.done); step++) {
            if (step == 10) {
                host.tell("{'type':'pause'}");
                table.checkAnswers();
                host.tell("{'type':'resume'}");
            }
            table.checkFrames();
            // The first player is quick, so that someone is done while others still play.
            table.act(tries.get(Math.max(0, random.nextInt(-1, tries.size()))));
        }
        host.tell("{'type':'endRound','round':" + round + "}");
        tries.forEach(played -> played.over = true);
        table.checkFrames();
    }

    @ParameterizedTest
    @ValueSource(strings = {"same", "personal"})
    void inHomework(String boards) {
        openLesson(
                boards, "'pace':'self','closesAt':'%s'".formatted(server.now().plus(Duration.ofHours(5))));
        playAlone(ROUNDS, round -> boards.equals("same") || round == ROUNDS);
        close(Duration.ofHours(5));
    }

    @Test
    void inPractice() {
        JsonNode room = server.api().post("/api/practice", null, Map.of("minPar", 4, "maxPar", 6));
        sitAlone("p1", room, room.path("token").asString());
        playAlone(20, round -> false);
    }

    @Test
    void inTheDailyPuzzle() {
        for (String player : List.of("first", "second")) {
            String token = player.repeat(8);
            sitAlone(player, server.api().post("/api/daily/players", null, Map.of("token", token)), token);
        }
        playAlone(1, round -> true);
        close(Duration.ofDays(1));
    }

    private void sitAlone(String player, JsonNode room, String token) {
        table.seat(player, room.path("code").asString(), token);
        table.watch("spectator", room.path("code").asString(), null);
    }

    private void playAlone(int rounds, IntPredicate shared) {
        for (int step = 1; step <= STEPS; step++) {
            String player = table.players()
                    .get(Math.max(0, random.nextInt(-1, table.players().size())));
            Oracle.Try played = table.current(player);
            int next = played == null ? 1 : played.round + 1;
            if (played != null && !played.done) {
                table.act(played);
                played.over = played.done && !played.shared;
            } else if (next <= rounds) {
                table.socket(player).tell("{'type':'next','round':" + next + "}");
                table.began(player, next, shared.test(next));
            }
            if (step % 20 == 0) {
                table.checkAnswers();
            } else {
                table.checkFrames();
            }
        }
    }

    private void close(Duration later) {
        server.jump(later);
        table.oracle.tries.forEach(played -> played.over = true);
    }
}
