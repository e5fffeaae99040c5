package magicboard.game.play;

import static java.util.Objects.requireNonNullElse;

import magicboard.game.GameReason;
import magicboard.game.Name;
import magicboard.game.RoomEvent;
import magicboard.game.Seat;
import magicboard.game.SeatEvent;
import magicboard.game.Settings;
import org.jspecify.annotations.Nullable;

/** How a device comes to hold a seat. Its token must not hold one already. */
public final class Joining {
    private Joining() {}

    /** Takes the free roster seat of this name, or else a new one. A room with nicknames needs no name. */
    public static Seat byName(Turn turn, @Nullable Name name, String tokenHash) {
        requireOpen(turn);
        GameReason.NAME_EMPTY.refuseIf(name == null && !turn.game().showsNicknames());
        Seat namesake = name == null ? null : turn.seats().named(name);
        return take(turn, namesake != null ? requireFree(namesake) : newSeat(turn, name), tokenHash);
    }

    /** Takes the free roster seat of this name, and never a new one: under a nickname, nobody would see the typo. */
    public static Seat byListedName(Turn turn, Name name, String tokenHash) {
        requireOpen(turn);
        GameReason.NOT_ON_LIST.refuseIf(turn.seats().named(name) == null, name);
        return byName(turn, name, tokenHash);
    }

    /** Takes a free roster seat. */
    public static Seat byPick(Turn turn, String seat, String tokenHash) {
        requireOpen(turn);
        Seat picked = turn.seats().get(seat);
        // Ids are public, so this refusal names nobody: it would tell who is behind a nickname.
        GameReason.SEAT_TAKEN.refuseIf(picked.status() != Seat.Status.ABSENT);
        return take(turn, picked, tokenHash);
    }

    /** Takes over a seat whose pass or PIN the caller has checked. That is proof enough: it needs no admitting. */
    public static Seat byPass(Turn turn, Seat seat, String tokenHash) {
        requireNoNewRow(turn, seat);
        turn.record(new SeatEvent.Taken(turn.now(), seat.id(), tokenHash, false));
        if (!turn.settings().personalLinks()) {
            // It was shown on the host's screen, where the whole class could read it.
            turn.record(new SeatEvent.PassRenewed(turn.now(), seat.id()));
        }
        Dealing.dealInLatecomer(turn, seat);
        return seat;
    }

    /** Fills a practice or daily room with its one player. */
    public static void alone(Turn turn, String tokenHash) {
        byName(turn, null, tokenHash);
        turn.record(new RoomEvent.Locked(turn.now(), true));
    }

    /** One more row in a finished game would mark an absent pupil as present, and lower their team's mean. */
    static void requireNoNewRow(Turn turn, Seat seat) {
        GameReason.GAME_OVER.refuseIf(turn.game().finished() && !seat.ranked());
    }

    private static void requireOpen(Turn turn) {
        GameReason.GAME_OVER.refuseIf(turn.game().finished());
        GameReason.ROOM_LOCKED.refuseIf(turn.game().locked());
        GameReason.CARD_NEEDED.refuseIf(
                turn.settings().personalLinks() && turn.seats().hasRoster());
    }

    private static Seat requireFree(Seat seat) {
        GameReason.NAME_TAKEN.refuseIf(seat.status() != Seat.Status.ABSENT, seat.name());
        return seat;
    }

    private static Seat newSeat(Turn turn, @Nullable Name name) {
        GameReason.ROOM_FULL.refuseIf(turn.seats().all().size() >= Settings.MAX_PLAYERS, Settings.MAX_PLAYERS);
        Seat seat = makeSeat(turn, name);
        Teams.joinSmallest(turn, seat);
        return seat;
    }

    static Seat makeSeat(Turn turn, @Nullable Name name) {
        Name nickname;
        do {
            nickname = Nicknames.draw(turn.settings().language(), turn.random());
        } while (turn.seats().hasNickname(nickname) || turn.seats().named(nickname) != null);
        String id = "p" + (turn.seats().made() + 1);
        turn.record(new SeatEvent.Made(turn.now(), id, requireNonNullElse(name, nickname), nickname, 0));
        return turn.seats().get(id);
    }

    private static Seat take(Turn turn, Seat seat, String tokenHash) {
        boolean waiting = turn.settings().lateJoin() == Settings.LateJoin.ASK
                && !turn.game().rounds().isEmpty();
        turn.record(new SeatEvent.Taken(turn.now(), seat.id(), tokenHash, waiting));
        Dealing.dealInLatecomer(turn, seat);
        return seat;
    }
}
