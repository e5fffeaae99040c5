package magicboard.rooms;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.ArrayDeque;
import java.util.ArrayList;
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

/** The rooms that are in memory: loading them, running work in them one at a time, and letting them go. */
final class Shelf {
    static final long TICK_MS = 250;
    private static final Logger log = LoggerFactory.getLogger(Shelf.class);
    private static final long IDLE_MS = 60_000;
    private static final int REMEMBERED_DROPS = 10_000;

    private static final int MAX_LOADING = 10_000;
    private static final long MAX_BACKLOG = 8 << 20;

    private record Waiter(Consumer<LiveRoom> work, Consumer<Reason> refused) {}

    final Space space;
    private final Loader loader;
    private final RoomLimits limits;
    private final RandomGenerator random;
    private final Map<String, LiveRoom> loaded = new HashMap<>();
    private final Map<String, List<Waiter>> loading = new HashMap<>();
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
        this.loader = loader;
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
        } else if (loading.size() >= MAX_LOADING && !loading.containsKey(code)) {
            refused.accept(RoomReason.SERVER_FULL);
        } else {
            loading.computeIfAbsent(code, this::load).add(new Waiter(work, refused));
        }
    }

    private List<Waiter> load(String code) {
        List<Waiter> waiters = new ArrayList<>();
        loader.load(
                code,
                stored -> {
                    if (!stopLoading(code, waiters)) {
                        return;
                    }
                    if (space.canLoad(Footprint.of(stored.game()))) {
                        resume(stored);
                        waiters.forEach(waiter -> withLoaded(code, waiter));
                    } else {
                        waiters.forEach(waiter -> waiter.refused().accept(RoomReason.SERVER_FULL));
                    }
                },
                reason -> {
                    if (stopLoading(code, waiters)) {
                        waiters.forEach(waiter -> waiter.refused().accept(reason));
                    }
                });
        return waiters;
    }

    // False if the room was deleted meanwhile. Its waiters, all refused by then, were taken out of the list.
    private boolean stopLoading(String code, List<Waiter> waiters) {
        return !waiters.isEmpty() && loading.remove(code, waiters);
    }

    private void withLoaded(String code, Waiter waiter) {
        LiveRoom room = loaded.get(code);
        if (room == null) {
            waiter.refused().accept(RoomReason.CANNOT_SAVE);
        } else {
            run(room, waiter.work());
        }
    }

    private void resume(Journal.Replayed stored) {
        long downSince = Math.max(stored.heldUntil(), droppedAt.getOrDefault(stored.roomId(), 0L));
        run(
                add(stored),
                room -> room.play(now, turn -> {
                    Timekeeper.forgiveOutage(turn, downSince);
                    Timekeeper.closeIfDue(turn);
                }));
    }

    LiveRoom add(Journal.Replayed stored) {
        LiveRoom room = new LiveRoom(stored, limits, space, random, now);
        loaded.put(room.code(), room);
        schedule(room);
        return room;
    }

    /** The room in which a rule is running. */
    LiveRoom roomOf(Turn turn) {
        return requireNonNull(loaded.get(turn.game().opened().code()));
    }

    boolean has(String code) {
        return loaded.containsKey(code) || loading.containsKey(code);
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
        List<Waiter> waiters = loading.remove(code);
        if (waiters != null) {
            waiters.forEach(waiter -> waiter.refused().accept(reason));
            waiters.clear();
        }
    }

    void evictAll(Reason reason) {
        Stream.concat(loaded.keySet().stream(), loading.keySet().stream())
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
