package magicboard.rooms;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import magicboard.game.Reason;
import magicboard.game.play.Timekeeper;
import magicboard.game.play.Turn;
import magicboard.store.Journal;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The rooms that are in memory: running work in them one at a time, and letting them go. */
final class Shelf {
    static final long TICK_MS = 250;
    private static final Logger log = LoggerFactory.getLogger(Shelf.class);
    private static final long IDLE_MS = 60_000;
    private static final int REMEMBERED_DROPS = 10_000;

    private static final long MAX_BACKLOG = 8 << 20;

    final Space space;
    private final LoadingRooms loading;
    private final RoomLimits limits;
    private final RandomGenerator random;
    private final Map<String, LiveRoom> loaded = new HashMap<>();
    // Every room ticks at the same rate, so a plain queue stays in order of the next tick.
    private final Queue<LiveRoom> ticks = new ArrayDeque<>();
    private final Set<LiveRoom> busy = new LinkedHashSet<>();
    // When each dropped room's clocks stopped, until a later copy of it has committed.
    private final Map<Long, Long> droppedAt = Caffeine.newBuilder()
            .maximumSize(REMEMBERED_DROPS)
            .<Long, Long>build()
            .asMap();
    private long now;
    private long backlog;

    Shelf(Loader loader, RoomLimits limits, RandomGenerator random) {
        loading = new LoadingRooms(loader, this::onLoaded);
        this.limits = limits;
        this.random = random;
        space = new Space(
                limits.maxBytes(),
                () -> loaded.values().stream().filter(LiveRoom::isUnattended),
                room -> drop(room, RoomReason.SERVER_FULL));
    }

    long now() {
        return now;
    }

    void setTime(long now) {
        this.now = now;
    }

    /** Runs the work once the room is loaded. Work for one room keeps its order. */
    void with(String code, Consumer<LiveRoom> work, Consumer<Reason> refused) {
        LiveRoom room = loaded.get(code);
        if (room != null) {
            run(room, work);
        } else {
            loading.add(code, new LoadingRooms.Waiter(work, refused));
        }
    }

    private void onLoaded(Journal.Replayed stored, List<LoadingRooms.Waiter> waiters) {
        LiveRoom room = space.canLoad(Footprint.of(stored.game())) ? resume(stored) : null;
        for (LoadingRooms.Waiter waiter : waiters) {
            if (room == null || room.dropped()) {
                waiter.refused().accept(room == null ? RoomReason.SERVER_FULL : RoomReason.CANNOT_SAVE);
            } else {
                run(room, waiter.work());
            }
        }
    }

    private LiveRoom resume(Journal.Replayed stored) {
        long downSince = Math.max(stored.heldUntil(), droppedAt.getOrDefault(stored.roomId(), 0L));
        LiveRoom room = add(stored);
        run(
                room,
                live -> live.play(now, turn -> {
                    Timekeeper.forgiveOutage(turn, downSince);
                    Timekeeper.closeIfDue(turn);
                }));
        return room;
    }

    LiveRoom add(Journal.Replayed stored) {
        LiveRoom room = new LiveRoom(stored, limits, space, random, now);
        loaded.put(room.code(), room);
        schedule(room);
        return room;
    }

    /** The room in which a rule is running. */
    LiveRoom roomOf(Turn turn) {
        return requireNonNull(loaded.get(turn.game().code()));
    }

    boolean has(String code) {
        return loaded.containsKey(code) || loading.has(code);
    }

    /** A fault in one room drops that room alone. */
    void run(LiveRoom room, Consumer<LiveRoom> work) {
        if (room.dropped()) {
            return;
        }
        try {
            long before = room.backlog();
            work.accept(room);
            backlog += Math.max(0, room.backlog() - before);
            if (room.hasWork()) {
                busy.add(room);
            }
        } catch (RuntimeException fault) {
            log.error("Room {} failed, and will be loaded again", room.id, fault);
            drop(room, RoomReason.CANNOT_SAVE);
        }
    }

    private void schedule(LiveRoom room) {
        room.nextTickAt = now + TICK_MS;
        ticks.add(room);
    }

    void tick() {
        // A tick more than one period away was scheduled before the clock was set back.
        while (!ticks.isEmpty() && (ticks.peek().nextTickAt <= now || ticks.peek().nextTickAt > now + TICK_MS)) {
            LiveRoom room = ticks.remove();
            run(room, live -> live.tick(now));
            if (room.isUnattended() && now - room.usedAt() >= IDLE_MS && !Timekeeper.hasRunningClock(room.game)) {
                unload(room, RoomReason.CANNOT_SAVE);
            }
            if (!room.dropped()) {
                schedule(room);
            }
        }
    }

    long msUntilTick() {
        return ticks.isEmpty() ? Long.MAX_VALUE : ticks.peek().nextTickAt - now;
    }

    /** Whether so much waits for the next commit that no more should be added. */
    boolean isBackedUp() {
        return backlog > MAX_BACKLOG;
    }

    /** The rooms that have something to commit or publish. */
    List<LiveRoom> takeBusy() {
        List<LiveRoom> rooms = List.copyOf(busy);
        busy.clear();
        backlog = 0;
        return rooms;
    }

    void publish(LiveRoom room) {
        if (!droppedAt.isEmpty()) {
            droppedAt.remove(room.id);
        }
        run(room, live -> live.publish(now));
    }

    void drop(LiveRoom room, Reason reason) {
        droppedAt.putIfAbsent(room.id, now);
        unload(room, reason);
    }

    private void unload(LiveRoom room, Reason reason) {
        loaded.remove(room.code(), room);
        busy.remove(room);
        room.drop(reason);
    }

    /** Lets go of the room, loaded or loading, and tells whoever is in it why. */
    void evict(String code, Reason reason) {
        LiveRoom room = loaded.get(code);
        if (room != null) {
            unload(room, reason);
        }
        loading.callOff(code, reason);
    }

    void evictAll(Reason reason) {
        Stream.concat(loaded.keySet().stream(), loading.codes().stream())
                .toList()
                .forEach(code -> evict(code, reason));
    }

    List<LiveRoom> all() {
        return List.copyOf(loaded.values());
    }

    int size() {
        return loaded.size();
    }
}
