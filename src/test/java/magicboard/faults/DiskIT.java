package magicboard.faults;

import static magicboard.faults.Waiting.awaitHealth;
import static magicboard.faults.Waiting.patiently;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Stopwatch;
import java.io.IOException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import magicboard.store.DataFolder;
import magicboard.testing.JarServer;
import magicboard.testing.Scrape;
import magicboard.testing.TestRoom;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;
import tools.jackson.databind.JsonNode;

/** Each fault is caused from outside the server's process. */
class DiskIT {
    private static final int PLAYERS = Scale.of(10, 200);

    @RegisterExtension
    final Stage stage = new Stage();

    private JarServer server;

    private interface Step {
        void take() throws IOException, SQLException;
    }

    @BeforeEach
    void serve() throws IOException {
        server = stage.serve(256);
    }

    private Statement database() throws SQLException {
        Connection connection =
                stage.own(DriverManager.getConnection("jdbc:sqlite:" + DataFolder.databaseIn(server.data())));
        Statement sql = connection.createStatement();
        sql.execute("PRAGMA busy_timeout = 60000");
        return sql;
    }

    private void endure(String fault, Step breakIt, Step mendIt) throws IOException, SQLException {
        Lesson lesson = stage.lesson(server, PLAYERS, 900);
        breakIt.take();
        patiently()
                .alias("players told")
                .until(() -> lesson.closes().stream().allMatch(closes -> closes.contains("1013 cannot_save")));
        int confirmed = lesson.confirmed();
        awaitHealth(server, 503);
        assertThat(server.api().send("POST", "/api/rooms", null, "{}").status()).isEqualTo(503);
        assertThat(lesson.confirmed()).as("moves acknowledged or shown").isEqualTo(confirmed);

        mendIt.take();
        Stopwatch watch = Stopwatch.createStarted();
        lesson.awaitMoves(PLAYERS);
        long resumedMs = watch.elapsed().toMillis();
        awaitHealth(server, 200);
        lesson.audit();
        assertThat(server.log()).contains("Cannot save", "Saving works again");
        Scale.report(
                "%s: %d players told, all playing again %d ms after it ended".formatted(fault, PLAYERS, resumedMs));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFullDiskStopsPlayUntilThereIsRoom() throws IOException, SQLException {
        endure(
                "full disk",
                () -> JarServer.run("prlimit", "--pid", "" + server.pid(), "--fsize=0:"),
                () -> JarServer.run("prlimit", "--pid", "" + server.pid(), "--fsize=unlimited:"));
    }

    @Test
    void failingCommitsStopPlayUntilTheySucceed() throws IOException, SQLException {
        Statement sql = database();
        endure(
                "failing commits",
                () -> sql.execute("CREATE TRIGGER fail AFTER INSERT ON journal BEGIN SELECT json('not JSON'); END"),
                () -> sql.execute("DROP TRIGGER fail"));
    }

    @Test
    void slowCommitsLoseNothing() throws IOException, SQLException {
        Lesson lesson = stage.lesson(server, PLAYERS, 900);
        Statement sql = database();
        // Every commit records a heartbeat, and now has to count a long way first.
        sql.execute("CREATE TABLE slowed (counted)");
        sql.execute("""
                CREATE TRIGGER slow AFTER UPDATE ON runs BEGIN
                  INSERT INTO slowed SELECT max(n) FROM
                    (WITH RECURSIVE up (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < 200000) SELECT n FROM up);
                END""");
        Scrape before = Scrape.of(server);
        int confirmed = lesson.confirmed();

        patiently().until(() -> Integer.parseInt(text(sql, "SELECT count(*) FROM slowed")) >= Scale.of(30, 500));
        lesson.awaitMoves(PLAYERS);

        Scrape after = Scrape.of(server);
        int moves = lesson.confirmed() - confirmed;
        assertThat(lesson.closes()).allMatch(List::isEmpty);
        lesson.audit();
        double seconds = after.exact("magicboard_commits_seconds_sum") - before.exact("magicboard_commits_seconds_sum");
        long commits =
                after.value("magicboard_commits_seconds_count") - before.value("magicboard_commits_seconds_count");
        Scale.report("slow commits: %d moves in %d commits of %.0f ms on average, no socket closed"
                .formatted(moves, commits, 1000 * seconds / commits));
    }

    @Test
    void anUnreadableRoomSaysSoAndIsLeftAsItIsWhileOthersOpen() throws IOException, SQLException {
        Lesson lesson = stage.lesson(server, PLAYERS, 900);
        TestRoom damaged = server.open("{}");
        String token = damaged.seat("Pupil Ada");
        damaged.seat("Pupil Ben");
        server.kill();
        Statement sql = database();
        String rows = "room_id = (SELECT id FROM rooms WHERE code = '" + damaged.code() + "')";
        sql.execute("UPDATE journal SET events = substr(events, 1, length(events) - 9) WHERE position = 1 AND " + rows);
        String read = "SELECT group_concat(position || events) FROM journal WHERE " + rows;
        String stored = text(sql, read);
        server.start();

        JsonNode closed = server.socket(damaged.code()).sayHello(token).next("closed");
        assertThat(closed.path("code").asInt() + " " + closed.path("reason").asString())
                .isEqualTo("1013 room_unreadable");
        assertThat(damaged.tryJoin(Map.of("name", "Pupil Cy"))
                        .json()
                        .path("reason")
                        .asString())
                .isEqualTo("room_unreadable");
        lesson.awaitMoves(PLAYERS);
        lesson.audit();
        assertThat(server.health()).isEqualTo(200);
        assertThat(text(sql, read)).contains("Pupil Ben").isEqualTo(stored);
    }

    private static String text(Statement sql, String query) throws SQLException {
        try (ResultSet row = sql.executeQuery(query)) {
            return row.getString(1);
        }
    }
}
