package magicboard.faults;

import static magicboard.faults.Waiting.awaitHealth;
import static magicboard.faults.Waiting.patiently;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Stopwatch;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import magicboard.testing.JarServer;
import magicboard.testing.Site;
import magicboard.testing.TestPostgres;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Three real nodes on a real PostgreSQL, with one room's players spread over all of them. */
class ClusterIT {
    // LeasesTest pins the wait that makes up most of it.
    private static final Duration FAILOVER = Duration.ofSeconds(15);
    private static final int PLAYERS = Scale.of(30, 200);
    private static final int TIMES = Scale.of(1, 5);

    @RegisterExtension
    final Stage stage = new Stage();

    private final TestPostgres postgres = TestPostgres.shared();
    private final String database = postgres.newDatabase();
    private final List<JarServer> nodes = new ArrayList<>();

    // One test, because starting three nodes takes longer than most of the faults do.
    @Test
    void noFaultLosesOrDoublesAMoveOrGivesARoomTwoWriters() throws IOException {
        for (int node = 0; node < 3; node++) {
            nodes.add(stage.serve(256, "--database", database));
        }
        // As long as a browser takes to give up on a silent socket.
        Lesson lesson = stage.own(new Lesson(nodes, PLAYERS, 60)).patience(Duration.ofSeconds(8));
        lesson.awaitMoves(PLAYERS);

        for (int time = 0; time < TIMES; time++) {
            killOwner(lesson);
            freezeOwner(lesson);
            restartDatabase(lesson);
            restartEachInTurn(lesson);
        }

        lesson.audit();
        assertThat(number("""
                SELECT count(*) - count(DISTINCT run_id) FROM
                (SELECT run_id, run_id IS DISTINCT FROM lag(run_id) OVER (ORDER BY position) AS took_over FROM journal) AS rows WHERE took_over"""))
                .as("times that a run wrote again after another had taken the room")
                .isZero();
        assertThat(nodes)
                .allSatisfy(node ->
                        assertThat(node.log()).doesNotContain(Lesson.NAME, Lesson.TOKEN, Site.TEACHER_KEY, "\tat "));
        Scale.report("cluster: %d players, %d moves acknowledged, none lost or doubled"
                .formatted(PLAYERS, lesson.confirmed()));
    }

    private void killOwner(Lesson lesson) throws IOException {
        JarServer owner = owner();
        long run = writer();
        owner.kill();
        awaitResuming("kill -9 of the owner", lesson, run);
        owner.start();
    }

    private void freezeOwner(Lesson lesson) throws IOException {
        JarServer owner = owner();
        long run = writer();
        owner.freeze();
        awaitResuming("SIGSTOP of the owner", lesson, run);
        String itsRows = "SELECT count(*) FROM journal WHERE run_id = " + run;
        long written = number(itsRows);

        owner.thaw();

        awaitHealth(owner, 200);
        lesson.awaitMoves(PLAYERS * 2);
        assertThat(number(itsRows)).as("rows of the deposed owner").isEqualTo(written);
        assertThat(owner()).isNotSameAs(owner);
    }

    private void restartDatabase(Lesson lesson) throws IOException {
        long run = writer();
        postgres.crash();
        try {
            patiently().until(() -> lesson.connected() == 0);
            int confirmed = lesson.confirmed();
            nodes.forEach(node -> awaitHealth(node, 503));
            assertThat(lesson.confirmed())
                    .as("moves acknowledged with no database")
                    .isEqualTo(confirmed);
        } finally {
            postgres.start();
        }
        awaitResuming("the database's return", lesson, run);
        nodes.forEach(node -> awaitHealth(node, 200));
    }

    private void restartEachInTurn(Lesson lesson) throws IOException {
        for (JarServer node : nodes) {
            boolean owns = node.equals(owner());
            long run = writer();
            node.terminate();
            if (owns) {
                awaitResuming("SIGTERM of the owner", lesson, run);
                assertThat(number("SELECT lease_until FROM runs WHERE id = " + run))
                        .isZero();
            }
            assertThat(node.awaitExit()).isEqualTo(143);
            node.start();
            lesson.awaitMoves(PLAYERS);
        }
    }

    private void awaitResuming(String fault, Lesson lesson, long oldRun) throws IOException {
        Stopwatch watch = Stopwatch.createStarted();
        patiently()
                .alias("another run writing")
                .pollInterval(Duration.ofMillis(50))
                .until(() -> writer() != oldRun);
        Duration room = watch.elapsed();
        Scale.assertWithin(FAILOVER, room);
        lesson.awaitMoves(1);
        Duration everyone = watch.elapsed();
        lesson.awaitMoves(PLAYERS * 2);
        Scale.report("cluster, after %s: the room resumed in %d ms, and all its players in %d ms"
                .formatted(fault, room.toMillis(), everyone.toMillis()));
    }

    private long writer() {
        return number("SELECT run_id FROM journal ORDER BY position DESC LIMIT 1");
    }

    private JarServer owner() {
        String url = first("SELECT url FROM runs JOIN rooms ON owner = runs.id", String.class);
        return nodes.stream().filter(node -> node.url().equals(url)).findAny().orElseThrow();
    }

    private long number(String sql) {
        return first(sql, Long.class);
    }

    private <T> T first(String sql, Class<T> type) {
        return Jdbi.create(database)
                .withHandle(handle -> handle.select(sql).mapTo(type).first());
    }
}
