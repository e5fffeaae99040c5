package magicboard.store;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import magicboard.game.Event;
import magicboard.game.Game;
import org.jspecify.annotations.Nullable;

/** Where rooms' events are kept. It is the truth: whatever is in memory can be rebuilt from it. */
public interface Journal {
    /**
     * One room's part of a commit. At position 0 it makes the room, and begins with its opening.
     *
     * @param summary if it has changed
     */
    record Append(
            long roomId,
            int position,
            List<Event> events,
            @Nullable RoomSummary summary) {}

    /**
     * A room rebuilt from its events.
     *
     * @param length the position of its next append
     * @param heldUntil the last time at which its clocks are known to have been running
     */
    record Replayed(long roomId, int length, Game game, long heldUntil) {}

    /** A room's rows are there, but make no sense. */
    final class Unreadable extends RuntimeException {
        Unreadable(String code, int position, RuntimeException cause) {
            // Not the cause's message, which may quote a name.
            super("Room " + code + " is unreadable at position " + position + " ("
                    + cause.getClass().getSimpleName() + ")");
        }
    }

    /**
     * Stores the appends and a heartbeat in one durable transaction. If it throws, they may or may not be stored.
     *
     * @return the ids of rooms whose own append was turned down, with all the others stored
     */
    Set<Long> commit(List<Append> appends, long now);

    Optional<Replayed> replay(String code);

    boolean isCodeInUse(String code);

    void delete(String code);

    /** Leaves no trace of deleted rooms in the files, where the database allows that. Not for the committing thread. */
    void scrub();
}
