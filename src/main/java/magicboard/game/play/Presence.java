package magicboard.game.play;

import java.util.HashMap;
import java.util.Map;
import magicboard.game.Seat;

/** Which players are connected, and since when. It is not journalled: after a restart nobody is. */
public final class Presence {
    private final long watchedSince;
    private final Map<String, Long> onlineSince = new HashMap<>();
    private final Map<String, Long> offlineSince = new HashMap<>();

    public Presence(long now) {
        watchedSince = now;
    }

    public void connect(String seat, long now) {
        onlineSince.putIfAbsent(seat, now);
        offlineSince.remove(seat);
    }

    public void disconnect(String seat, long now) {
        onlineSince.remove(seat);
        offlineSince.put(seat, now);
    }

    public boolean isOnline(Seat seat) {
        return onlineSince.containsKey(seat.id());
    }

    boolean onlineEverSince(Seat seat, long time) {
        return onlineSince.getOrDefault(seat.id(), Long.MAX_VALUE) <= time;
    }

    boolean offlineEverSince(Seat seat, long time) {
        return !isOnline(seat) && Math.max(seat.takenAt(), offlineSince.getOrDefault(seat.id(), watchedSince)) <= time;
    }
}
