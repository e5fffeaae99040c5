package magicboard.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import magicboard.game.Game;
import magicboard.game.RoomEvent;
import magicboard.protocol.Fields;
import magicboard.protocol.SettingsReader;
import magicboard.store.Database;
import magicboard.store.Journal;
import magicboard.store.RoomSummary;
import magicboard.store.SqlJournal;
import magicboard.testing.DatabaseClock;
import magicboard.testing.TestPostgres;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Two nodes' leases on one real PostgreSQL. Its clock moves only when a test moves it. */
class LeasesTest {
    private static final long T = 1_800_000_000_000L;
    private static final String CODE = "10000001";

    private final DatabaseClock clock = DatabaseClock.ofNewDatabase();
    private final String url = clock.url();
    private final Node first = new Node("http://first");
    private final Node second = new Node("http://second");

    private final class Node {
        final Database database = Database.postgres(url);
        final Leases leases;
        final Journal journal;

        Node(String address) {
            leases = new Leases(database, address, T);
            journal = new SqlJournal(database, leases);
        }

        Set<Long> append(int position) {
            return journal.commit(
                    List.of(new Journal.Append(1, position, List.of(new RoomEvent.Locked(T, true)), null)), T);
        }

        void lapse() {
            TestPostgres.execute(url, "UPDATE runs SET lease_until = 1 WHERE id = " + leases.id());
        }
    }

    @BeforeEach
    void openARoomOnTheFirstNode() {
        RoomEvent.Opened opened =
                new RoomEvent.Opened(T, CODE, "series", "host", SettingsReader.read(Fields.parse("{}")), 0);
        first.leases.falter();
        first.journal.commit(List.of(new Journal.Append(1, 0, List.of(opened), RoomSummary.of(new Game(opened)))), T);
        second.leases.falter();
        second.journal.commit(List.of(), T);
    }

    @AfterEach
    void close() {
        first.database.close();
        second.database.close();
    }

    @Test
    void aRoomStaysWithItsOwnerWhileTheLeaseHolds() {
        assertThat(first.leases.claim(CODE)).isTrue();
        assertThat(second.leases.ownerElsewhere(CODE)).contains(new Leases.Owner(first.leases.id(), "http://first"));
    }

    @Test
    void aSilentOwnersRoomMovesAfterSixSecondsAndNoSooner() {
        clock.pass(Duration.ofMillis(5_999));
        second.journal.commit(List.of(), T);
        assertThat(second.leases.claim(CODE)).isFalse();

        clock.pass(Duration.ofMillis(1));
        assertThat(second.leases.claim(CODE)).isTrue();
    }

    @Test
    void eachCommitRenewsTheLease() {
        clock.pass(Duration.ofSeconds(5));
        first.append(1);
        second.journal.commit(List.of(), T);
        clock.pass(Duration.ofSeconds(5));

        assertThat(second.leases.claim(CODE)).isFalse();
    }

    @Test
    void aDeposedOwnerCommitsAndDeletesNothing() {
        first.lapse();
        assertThat(second.leases.claim(CODE)).isTrue();

        assertThatThrownBy(() -> first.journal.delete(CODE)).hasMessageContaining("lapsed");
        assertThatThrownBy(() -> first.append(1)).hasMessageContaining("lapsed");
        assertThat(second.journal.replay(CODE).orElseThrow().length()).isEqualTo(1);
    }

    @Test
    void aNodeThatLostItsLeaseComesBackWithoutItsRooms() {
        first.lapse();
        second.leases.claim(CODE);
        assertThatThrownBy(() -> first.append(1)).hasMessageContaining("lapsed");

        first.journal.commit(List.of(), T);

        assertThat(first.leases.liveRuns()).containsExactlyInAnyOrder(first.leases.id(), second.leases.id());
        assertThat(first.leases.claim(CODE)).isFalse();
    }

    @Test
    void aNodeWithNoLeaseTakesNoRoom() {
        first.lapse();
        second.lapse();

        assertThatThrownBy(() -> second.leases.claim(CODE)).hasMessageContaining("lapsed");
    }

    @Test
    void releasedRoomsMoveAtOnceAndTheirOldOwnerStaysOut() {
        first.leases.releaseAll();

        assertThat(second.leases.claim(CODE)).isTrue();
        assertThatThrownBy(() -> first.append(1)).hasMessageContaining("lapsed");
    }

    @Test
    void aTakeoverWaitsForACommitUnderWayAndThenStandsBack() throws SQLException {
        first.lapse();
        try (Connection owner = DriverManager.getConnection(url);
                Statement commit = owner.createStatement()) {
            owner.setAutoCommit(false);
            commit.execute("UPDATE runs SET lease_until = 9e15 WHERE id = " + first.leases.id());
            CompletableFuture<Boolean> claim = CompletableFuture.supplyAsync(() -> second.leases.claim(CODE));
            await().pollInterval(Duration.ofMillis(5))
                    .until(() -> first.database
                            .jdbi()
                            .withHandle(handle -> handle.select("SELECT count(*) > 0 FROM pg_locks WHERE NOT granted")
                                    .mapTo(Boolean.class)
                                    .one()));

            owner.commit();

            assertThat(claim.join()).isFalse();
        }
    }
}
