package magicboard.rooms;

import magicboard.game.Attempt;
import magicboard.game.Event;
import magicboard.game.Game;
import magicboard.game.PlayEvent;
import magicboard.game.RoundEvent;
import magicboard.game.Seat;
import magicboard.game.SeatEvent;

/**
 * A generous estimate of the heap that one room holds. Each seat counts with the rounds that it has yet to play, so a
 * game that was let in can be played to its end.
 */
final class Footprint {
    private static final int ROOM = 8 * 1024;
    private static final int SEAT = 800;
    // A name's key for comparing can be 18 times as long as the name.
    private static final int NAME_CHAR = 40;
    private static final int TYPICAL_NAME = 12;
    private static final int FORMER_TOKEN = 400;
    private static final int ACTION = 8;
    private static final int TYPICAL_ACTIONS = 24;
    private static final int ATTEMPT = 450 + TYPICAL_ACTIONS * ACTION;

    private final Game game;
    private final Space space;
    private long bytes;
    private boolean stale;

    /** Counts against the space until it is released. */
    Footprint(Game game, Space space) {
        this.game = game;
        this.space = space;
        measure();
    }

    static long ofNewRoom(int seats, int rounds) {
        return ROOM + ofNewSeats(seats, rounds);
    }

    static long ofNewSeats(int seats, int rounds) {
        return seats * ofSeat(TYPICAL_NAME, rounds);
    }

    private static long ofSeat(int nameLength, int rounds) {
        return SEAT + (long) nameLength * NAME_CHAR + (long) rounds * ATTEMPT;
    }

    static long ofNewRound(Game game) {
        return (long) game.seats().all().size() * ATTEMPT;
    }

    static long of(Game game) {
        long bytes = ROOM + (long) game.seats().farewellCount() * FORMER_TOKEN;
        for (Seat seat : game.seats().all()) {
            int rounds = game.finished() ? seat.attempts().size() : game.plans().size();
            bytes += ofSeat(seat.name().text().length(), rounds);
            for (Attempt attempt : seat.attempts()) {
                bytes += (long) Math.max(0, attempt.seq() - TYPICAL_ACTIONS) * ACTION;
            }
        }
        return bytes;
    }

    /** Takes constant time. What it cannot tell from the event waits for {@link #refresh}. */
    void hear(Event event) {
        if (event instanceof PlayEvent.Acted) {
            set(bytes + ACTION);
            return;
        }
        stale = true;
        if (event instanceof RoundEvent.Planned) {
            set(bytes + ofNewRound(game));
        } else if (event instanceof SeatEvent.Made made) {
            set(bytes + ofSeat(made.name().text().length(), game.plans().size()));
        }
    }

    void refresh() {
        if (stale) {
            measure();
        }
    }

    private void measure() {
        stale = false;
        set(of(game));
    }

    void release() {
        stale = false;
        set(0);
    }

    private void set(long now) {
        space.add(now - bytes);
        bytes = now;
    }

    long bytes() {
        return bytes;
    }
}
