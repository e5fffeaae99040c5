package magicboard.cluster;

import java.util.Optional;
import java.util.Set;
import magicboard.store.Database;
import magicboard.store.Ownership;
import magicboard.store.Run;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One owner for each room, decided by PostgreSQL. A room belongs to a run, and a run has a lease on the database's clock.
 * A lease that has lapsed is never renewed, so a run's id is the fencing token of all its rooms: every commit updates
 * the run's row, and a takeover ends the lease in that same row, so one of the two always waits for the other.
 */
public final class Leases implements Run, Ownership {
    private static final Logger log = LoggerFactory.getLogger(Leases.class);
    private static final long LEASE_MS = 6_000;
    private static final String NOW = "CAST(extract(epoch FROM clock_timestamp()) * 1000 AS BIGINT)";

    /** A run of another node, and where to reach it. */
    public record Owner(long run, String url) {}

    private record Holder(long roomId, Owner owner, boolean live) {}

    private final Jdbi jdbi;
    private final String url;
    private volatile long id = NONE;
    private volatile boolean released;
    // Begun, or perhaps begun, and yet to be ended in the database.
    private long abandoned = NONE;

    /** {@code url} is where other nodes reach this one. */
    public Leases(Database database, String url, long now) {
        this.jdbi = database.jdbi();
        this.url = url;
        jdbi.useTransaction(transaction -> beat(transaction, now));
    }

    @Override
    public long id() {
        return id;
    }

    @Override
    public long beat(Handle transaction, long now) {
        if (id == NONE && !released) {
            begin(transaction, now);
        } else {
            requireLease(transaction.execute(
                    "UPDATE runs SET heartbeat_at = ?, lease_until = " + NOW + " + ? WHERE id = ? AND lease_until > "
                            + NOW,
                    now,
                    LEASE_MS,
                    id));
        }
        return id;
    }

    private void begin(Handle transaction, long now) {
        long fresh = Run.freshId();
        end(transaction, abandoned);
        transaction.execute(
                "INSERT INTO runs (id, heartbeat_at, lease_until, url, node) VALUES (?, ?, " + NOW
                        + " + ?, ?, current_setting('application_name'))",
                fresh,
                now,
                LEASE_MS,
                url);
        id = fresh;
    }

    @Override
    public void fence(Handle transaction) {
        requireLease(transaction.execute("UPDATE runs SET url = url WHERE id = ? AND lease_until > " + NOW, id));
    }

    private static void requireLease(int updatedRows) {
        if (updatedRows == 0) {
            throw new IllegalStateException("This node's lease has lapsed, so its rooms may have moved.");
        }
    }

    @Override
    public void falter() {
        if (id != NONE) {
            abandoned = id;
            id = NONE;
        }
    }

    private static void end(Handle handle, long run) {
        handle.execute("UPDATE runs SET lease_until = 0 WHERE id = ?", run);
    }

    @Override
    public boolean isLeased() {
        return true;
    }

    @Override
    public boolean claim(String code) {
        return ownerElsewhere(code).isEmpty();
    }

    /** The other node that has the room. If no live node has it, this one takes it. */
    public Optional<Owner> ownerElsewhere(String code) {
        try (Handle handle = jdbi.open()) {
            while (true) {
                long mine = id;
                Holder holder = holder(handle, code).orElse(null);
                if (holder == null || holder.owner().run() == mine) {
                    return Optional.empty();
                } else if (holder.live()) {
                    return Optional.of(holder.owner());
                }
                takeOver(handle, holder, mine);
            }
        }
    }

    private static Optional<Holder> holder(Handle handle, String code) {
        return handle.select(
                        "SELECT rooms.id, runs.id, url, lease_until > " + NOW
                                + " FROM rooms JOIN runs ON runs.id = owner WHERE code = ?",
                        code)
                .map((row, context) ->
                        new Holder(row.getLong(1), new Owner(row.getLong(2), row.getString(3)), row.getBoolean(4)))
                .findOne();
    }

    private static void takeOver(Handle handle, Holder holder, long mine) {
        long lapsed = holder.owner().run();
        // A node frozen in the middle of sending a statement is not idle, so no time-out would free its locks.
        handle.select("""
                        SELECT pg_terminate_backend(pid) FROM pg_stat_activity JOIN runs ON node = application_name
                        WHERE runs.id = ? AND lease_until > 0 AND usename = current_user AND xact_start < clock_timestamp() - interval '3 s'""", lapsed).mapTo(Boolean.class).list();
        handle.useTransaction(transaction -> {
            requireLease(transaction
                    .select("SELECT count(*) FROM runs WHERE id = ? AND lease_until > " + NOW, mine)
                    .mapTo(Integer.class)
                    .one());
            // This waits for any commit of the old owner that is under way, and then finds its lease renewed.
            if (transaction.execute("UPDATE runs SET lease_until = 0 WHERE id = ? AND lease_until <= " + NOW, lapsed)
                    == 1) {
                transaction.execute(
                        "UPDATE rooms SET owner = ? WHERE id = ? AND owner = ?", mine, holder.roomId(), lapsed);
            }
        });
    }

    /** The runs whose leases hold. */
    Set<Long> liveRuns() {
        return jdbi.withHandle(handle -> handle.select("SELECT id FROM runs WHERE lease_until > " + NOW)
                .mapTo(Long.class)
                .set());
    }

    @Override
    public void releaseAll() {
        released = true;
        falter();
        try {
            jdbi.useHandle(handle -> end(handle, abandoned));
        } catch (RuntimeException e) {
            log.warn("Could not hand the rooms over. They will move once this node's lease has lapsed.");
        }
    }
}
