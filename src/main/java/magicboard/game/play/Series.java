package magicboard.game.play;

import magicboard.game.Game;
import magicboard.game.RoomEvent;
import magicboard.game.Seat;
import magicboard.game.SeatEvent;

/** Playing again with the same class. */
public final class Series {
    private Series() {}

    /** Finishes this game and reveals its standings, so that it counts for the season. */
    public static void conclude(Turn turn) {
        Rounds.finish(turn);
        Suspense.reveal(turn, 1);
    }

    /** Sends this game's players on to the next. */
    public static void pointTo(Turn turn, String nextCode) {
        if (!nextCode.equals(turn.game().nextCode())) {
            turn.record(new RoomEvent.Continued(turn.now(), nextCode));
        }
    }

    /**
     * Gives a new room the lock and the seats of the last one, each with its id, token, pass, team and extra time.
     *
     * @param nicknamesChosen whether the host named that setting; if not, names stay hidden or shown as they were
     */
    public static void carryOver(Turn turn, Game previous, boolean nicknamesChosen) {
        long now = turn.now();
        for (Seat old : previous.seats().all()) {
            String id = old.id();
            String tokenHash = old.tokenHash();
            boolean isAwaited = old.handedOver() || old.status() == Seat.Status.EXPECTED;
            if (tokenHash == null && !old.onRoster() && !isAwaited) {
                continue;
            }
            turn.record(new SeatEvent.Made(now, id, old.name(), old.nickname(), old.passVersion()));
            if (old.onRoster()) {
                turn.record(new SeatEvent.Listed(now, id, true));
            }
            if (tokenHash != null && old.status() == Seat.Status.WAITING) {
                turn.record(new SeatEvent.Taken(now, id, tokenHash, true));
            } else if (tokenHash != null || !old.onRoster()) {
                turn.record(new SeatEvent.Expected(now, id, tokenHash));
            }
            if (old.extraSeconds() > 0) {
                turn.record(new SeatEvent.ExtraTime(now, id, old.extraSeconds()));
            }
            Teams.assign(turn, turn.seats().get(id), old.team());
        }
        new HostCommand.Lock(previous.locked()).carryOut(turn);
        if (!nicknamesChosen) {
            new HostCommand.ShowNicknames(previous.showsNicknames()).carryOut(turn);
        }
    }
}
