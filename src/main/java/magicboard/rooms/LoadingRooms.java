package magicboard.rooms;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import magicboard.game.Reason;
import magicboard.store.Journal;

/** The rooms that are being loaded, each with the work that waits for it, in order. */
final class LoadingRooms {
    private static final int MAX_LOADING = 10_000;

    record Waiter(Consumer<LiveRoom> work, Consumer<Reason> refused) {}

    private final Loader loader;
    private final BiConsumer<Journal.Replayed, List<Waiter>> onLoaded;
    private final Map<String, List<Waiter>> byCode = new HashMap<>();

    LoadingRooms(Loader loader, BiConsumer<Journal.Replayed, List<Waiter>> onLoaded) {
        this.loader = loader;
        this.onLoaded = onLoaded;
    }

    void add(String code, Waiter waiter) {
        if (byCode.size() >= MAX_LOADING && !has(code)) {
            waiter.refused().accept(RoomReason.SERVER_FULL);
        } else {
            byCode.computeIfAbsent(code, this::load).add(waiter);
        }
    }

    // A load that was called off finds its list emptied, and must leave alone any load that has begun since.
    private List<Waiter> load(String code) {
        List<Waiter> waiters = new ArrayList<>();
        loader.load(
                code,
                stored -> {
                    if (!waiters.isEmpty()) {
                        byCode.remove(code);
                        onLoaded.accept(stored, waiters);
                    }
                },
                reason -> {
                    if (!waiters.isEmpty()) {
                        callOff(code, reason);
                    }
                });
        return waiters;
    }

    void callOff(String code, Reason reason) {
        List<Waiter> waiters = byCode.remove(code);
        if (waiters != null) {
            waiters.forEach(waiter -> waiter.refused().accept(reason));
            waiters.clear();
        }
    }

    boolean has(String code) {
        return byCode.containsKey(code);
    }

    Set<String> codes() {
        return byCode.keySet();
    }
}
