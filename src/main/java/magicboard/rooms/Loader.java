package magicboard.rooms;

import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Supplier;
import magicboard.game.Reason;
import magicboard.game.Refusal;
import magicboard.store.Journal;
import magicboard.store.Ownership;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Replays rooms away from the loop, so that a long journal holds up no other room. */
final class Loader implements AutoCloseable {
    private static final Logger log = LoggerFactory.getLogger(Loader.class);

    private final Journal journal;
    private final Ownership ownership;
    private final Executor loop;
    private final ExecutorService threads = Executors.newFixedThreadPool(2, work -> new Thread(work, "room-loader"));

    Loader(Journal journal, Ownership ownership, Executor loop) {
        this.ownership = ownership;
        this.journal = journal;
        this.loop = loop;
    }

    /** Calls one of the two on the loop. */
    void load(String code, Consumer<Journal.Replayed> loaded, Consumer<Reason> refused) {
        threads.execute(() -> {
            try {
                // In this order: only once the last owner is fenced off is the journal sure to be whole.
                RoomReason.ROOM_MOVING.refuseIf(!claim(code));
                Journal.Replayed stored = replay(code);
                loop.execute(() -> loaded.accept(stored));
            } catch (Refusal refusal) {
                loop.execute(() -> refused.accept(refusal.reason()));
            }
        });
    }

    /** On the caller's own thread. */
    Journal.Replayed replay(String code) {
        return fromDatabase(() -> journal.replay(code)).orElseThrow(RoomReason.NO_SUCH_ROOM::refusal);
    }

    /** On the caller's own thread. Returns whether the room is this server's. */
    boolean claim(String code) {
        return fromDatabase(() -> ownership.claim(code));
    }

    private static <T> T fromDatabase(Supplier<T> reading) {
        try {
            return reading.get();
        } catch (Journal.Unreadable e) {
            log.error("{}", e.getMessage());
            throw RoomReason.ROOM_UNREADABLE.refusal();
        } catch (RuntimeException e) {
            throw Outage.report(e);
        }
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }
}
