package magicboard.rooms;

import java.util.Comparator;
import java.util.Iterator;
import java.util.function.Consumer;
import java.util.function.LongPredicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The heap that loaded rooms share. Newcomers may fill four fifths of it, and the rest is kept for games in progress.
 * Before anything is refused, rooms with nobody in them are let go.
 */
final class Space {
    private static final int ROOM_SHARE = 3;
    // Letting go of more than is needed spares the next requests a search.
    private static final int SLACK_SHARE = 10;

    private final long budget;
    private final Supplier<Stream<LiveRoom>> unattended;
    private final Consumer<LiveRoom> letGo;
    private long used;

    Space(long budget, Supplier<Stream<LiveRoom>> unattended, Consumer<LiveRoom> letGo) {
        this.budget = budget;
        this.unattended = unattended;
        this.letGo = letGo;
    }

    void add(long bytes) {
        used += bytes;
    }

    long used() {
        return used;
    }

    /** For a new room, or more seats or rounds in a room that holds so much already. */
    void requireForNew(long held, long more) {
        RoomReason.ROOM_TOO_LARGE.refuseIf(held + more > budget / ROOM_SHARE);
        RoomReason.SERVER_FULL.refuseIf(!fit(more, budget - budget / 5));
    }

    /** For a room that is growing past its estimate. */
    void requireForMore(long held) {
        RoomReason.ROOM_TOO_LARGE.refuseIf(held > budget / 2);
        RoomReason.SERVER_FULL.refuseIf(!fit(0, budget));
    }

    boolean canLoad(long bytes) {
        return fit(bytes, budget);
    }

    private boolean fit(long more, long ceiling) {
        LongPredicate fitsUnder = level -> used + more <= level;
        if (!fitsUnder.test(ceiling)) {
            Iterator<LiveRoom> oldestFirst = unattended
                    .get()
                    .sorted(Comparator.comparingLong(LiveRoom::usedAt))
                    .toList()
                    .iterator();
            while (oldestFirst.hasNext() && !fitsUnder.test(ceiling - budget / SLACK_SHARE)) {
                letGo.accept(oldestFirst.next());
            }
        }
        return fitsUnder.test(ceiling);
    }
}
