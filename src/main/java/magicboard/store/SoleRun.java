package magicboard.store;

import org.jdbi.v3.core.Handle;

/** The run of a server that has its database to itself. The lock on the data folder is all the fence it needs. */
final class SoleRun implements Run {
    private final long id = Run.freshId();

    @Override
    public long id() {
        return id;
    }

    @Override
    public long beat(Handle transaction, long now) {
        transaction.execute(
                "INSERT INTO runs (id, heartbeat_at) VALUES (?, ?) ON CONFLICT (id) DO UPDATE SET heartbeat_at = excluded.heartbeat_at",
                id,
                now);
        return id;
    }

    @Override
    public void fence(Handle transaction) {}

    @Override
    public void falter() {}
}
