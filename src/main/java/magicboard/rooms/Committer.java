package magicboard.rooms;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import magicboard.store.Database;
import magicboard.store.Journal;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Stores what all busy rooms have decided in one commit, and only then lets them publish. */
final class Committer {
    private static final Logger log = LoggerFactory.getLogger(Committer.class);
    private static final long HEARTBEAT_MS = 1_000;
    // On a nearly full disk small commits pass while large ones fail, so one success proves little.
    private static final long RECOVERY_MS = 3_000;

    private final Journal journal;
    // Then every commit renews a lease on all rooms, and one that fails gives it up.
    private final boolean leased;
    private final Shelf shelf;
    private long triedAt;
    private long failedAt;
    private boolean failing;
    // For metrics.
    long events;
    long commits;
    long commitNanos;
    long failedCommits;

    Committer(Journal journal, boolean leased, Shelf shelf) {
        this.leased = leased;
        this.journal = journal;
        this.shelf = shelf;
    }

    /** Returns whether it went to the disk. */
    boolean commitAndPublish(boolean forceHeartbeat) {
        long now = shelf.now();
        List<LiveRoom> rooms = shelf.takeBusy();
        List<Journal.Append> appends = rooms.stream()
                .filter(room -> !room.unsaved.isEmpty())
                .map(room -> room.unsaved.take())
                .toList();
        boolean heartbeatIsDue = (leased || failing || shelf.size() > 0) && Math.abs(now - triedAt) >= HEARTBEAT_MS;
        boolean writes = !appends.isEmpty() || heartbeatIsDue || forceHeartbeat;
        Set<Long> lost = writes ? commit(appends, now) : Set.of();
        for (LiveRoom room : rooms) {
            if (lost.contains(room.id)) {
                shelf.drop(room, RoomReason.CANNOT_SAVE);
            } else {
                shelf.publish(room);
            }
        }
        return writes;
    }

    /** Returns the rooms whose events may not be stored. */
    private Set<Long> commit(List<Journal.Append> appends, long now) {
        triedAt = now;
        long began = System.nanoTime();
        try {
            Set<Long> rejected = journal.commit(appends, now);
            for (Journal.Append append : appends) {
                events +=
                        rejected.contains(append.roomId()) ? 0 : append.events().size();
            }
            if (failing && Math.abs(now - failedAt) >= RECOVERY_MS) {
                failing = false;
                log.info("Saving works again.");
            }
            return rejected;
        } catch (RuntimeException e) {
            if (!failing) {
                log.error("Cannot save, so no move is accepted: {}", Database.firstLineOf(e));
            }
            failing = true;
            failedAt = now;
            failedCommits++;
            if (leased) {
                shelf.evictAll(RoomReason.CANNOT_SAVE);
            }
            return appends.stream().map(Journal.Append::roomId).collect(Collectors.toSet());
        } finally {
            commits++;
            commitNanos += System.nanoTime() - began;
        }
    }

    boolean isSaving() {
        return !failing;
    }
}
