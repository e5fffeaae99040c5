package magicboard.game.play;

import magicboard.game.Attempt;
import magicboard.game.GameReason;
import magicboard.game.Name;
import magicboard.game.PlayEvent;
import magicboard.game.Seat;
import magicboard.game.SeatEvent;
import magicboard.game.Settings;

/** Changes to a seat that is already in the room. */
public final class Seating {
    private Seating() {}

    /** The player gives the seat up. Whatever they have played stays in the results. */
    public static void leave(Turn turn, Seat seat) {
        GameReason.ONLY_SEAT.refuseIf(turn.settings().kind() != Settings.Kind.LESSON);
        // A player could otherwise study a puzzle, leave, and come back to a fresh clock or an easier deal.
        boolean lookingCounts = turn.settings().selfPaced()
                || (seat.onRoster() && turn.settings().boards() == Settings.Boards.PERSONAL);
        boolean hasBegun = lookingCounts ? seat.latest() != null : seat.hasPlayed();
        if (seat.status() == Seat.Status.WAITING || (!hasBegun && !turn.game().finished())) {
            // Its points in the season need a seat to stay with.
            boolean isKept = seat.carriedOver() && !seat.onRoster();
            turn.record(
                    isKept
                            ? new SeatEvent.Expected(turn.now(), seat.id(), null)
                            : new SeatEvent.Removed(turn.now(), seat.id()));
        } else {
            Attempt attempt = turn.game().currentAttempt(seat);
            // Self-paced work waits for its owner to come back with their link; a shared round must not.
            if (attempt != null && !attempt.done() && !turn.settings().selfPaced()) {
                turn.record(new PlayEvent.Stopped(turn.now(), seat.id()));
            }
            signOut(turn, seat);
        }
        Rounds.endIfAllDone(turn);
    }

    /** The player has connected. At their own pace that is not yet taking part: they have to begin a round. */
    public static void connect(Turn turn, Seat seat) {
        if (!turn.settings().selfPaced() && !turn.game().finished()) {
            arrive(turn, seat);
        }
    }

    /** One who comes from the last game counts as present from now on. */
    static void arrive(Turn turn, Seat seat) {
        if (seat.status() == Seat.Status.EXPECTED) {
            letIn(turn, seat);
        }
    }

    /** Open pages follow to the next game by themselves, which may be days before it starts. */
    static void expectThoseWhoWent(Turn turn) {
        turn.seats()
                .with(Seat.Status.PLAYING)
                .filter(seat -> seat.carriedOver() && !turn.presence().isOnline(seat))
                .forEach(seat -> turn.record(new SeatEvent.Expected(turn.now(), seat.id(), seat.tokenHash())));
    }

    static void admit(Turn turn, Seat seat) {
        if (seat.status() == Seat.Status.WAITING) {
            Joining.requireNoNewRow(turn, seat);
            letIn(turn, seat);
        }
    }

    private static void letIn(Turn turn, Seat seat) {
        turn.record(new SeatEvent.Admitted(turn.now(), seat.id()));
        Dealing.dealInLatecomer(turn, seat);
    }

    static void remove(Turn turn, String id) {
        Seat seat = turn.seats().find(id);
        // A second click finds a roster seat already free, and must not strike the pupil off the list.
        if (seat != null && seat.status() != Seat.Status.ABSENT) {
            turn.record(new SeatEvent.Removed(turn.now(), id));
            Rounds.endIfAllDone(turn);
        }
    }

    static void release(Turn turn, Seat seat) {
        signOut(turn, seat);
        turn.record(new SeatEvent.PassRenewed(turn.now(), seat.id()));
    }

    private static void signOut(Turn turn, Seat seat) {
        if (seat.status() == Seat.Status.PLAYING) {
            turn.record(new SeatEvent.Released(turn.now(), seat.id()));
        } else if (seat.status() == Seat.Status.EXPECTED) {
            turn.record(new SeatEvent.Expected(turn.now(), seat.id(), null));
        }
    }

    static void rename(Turn turn, Seat seat, Name name) {
        Seat namesake = turn.seats().named(name);
        GameReason.NAME_TAKEN.refuseIf(namesake != null && !namesake.equals(seat), name);
        turn.record(new SeatEvent.Renamed(turn.now(), seat.id(), name));
    }

    static void giveExtraTime(Turn turn, Seat seat, int seconds) {
        GameReason.UNTIMED.refuseIf(turn.settings().roundSeconds() == null);
        turn.record(new SeatEvent.ExtraTime(turn.now(), seat.id(), seconds));
    }
}
