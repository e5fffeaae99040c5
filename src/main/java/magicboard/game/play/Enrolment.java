package magicboard.game.play;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import magicboard.game.GameReason;
import magicboard.game.Name;
import magicboard.game.Pupil;
import magicboard.game.Seat;
import magicboard.game.SeatEvent;
import magicboard.game.Settings;

/** Turns a class list into seats. */
public final class Enrolment {
    private Enrolment() {}

    /** The list as it would be seated, with namesakes numbered. */
    public static List<Pupil> distinct(List<Pupil> pupils) {
        Set<String> listed =
                pupils.stream().map(pupil -> pupil.name().key()).collect(Collectors.toCollection(HashSet::new));
        Map<String, Integer> lastNumbers = new HashMap<>();
        List<Pupil> distinct = new ArrayList<>();
        for (Pupil pupil : pupils) {
            Name name = pupil.name();
            String key = name.key();
            if (lastNumbers.putIfAbsent(key, 1) != null) {
                do {
                    name = pupil.name().numbered(lastNumbers.merge(key, 1, Integer::sum));
                } while (!listed.add(name.key()));
            }
            distinct.add(new Pupil(name, pupil.team()));
        }
        return distinct;
    }

    /** Replaces the roster with a {@link #distinct} list. Whoever has come to this game keeps their seat, on the new list or not. */
    public static void enrol(Turn turn, List<Pupil> pupils) {
        GameReason.GAME_OVER.refuseIf(turn.game().finished());
        Set<Seat> unlisted = new LinkedHashSet<>(turn.seats().all());
        pupils.forEach(pupil -> unlisted.remove(turn.seats().named(pupil.name())));
        long staying =
                unlisted.stream().filter(seat -> !goesWithItsListing(seat)).count();
        GameReason.ROOM_FULL.refuseIf(staying + pupils.size() > Settings.MAX_PLAYERS, Settings.MAX_PLAYERS);

        unlisted.forEach(seat -> strikeOff(turn, seat));
        List<Seat> seats = pupils.stream().map(pupil -> list(turn, pupil)).toList();
        if (pupils.stream().allMatch(pupil -> pupil.team() == null)) {
            seats.stream().filter(seat -> seat.team() == null).forEach(seat -> Teams.joinSmallest(turn, seat));
        } else {
            Teams.respell(turn, pupils.stream().map(Pupil::team).filter(Objects::nonNull));
        }
    }

    private static boolean goesWithItsListing(Seat seat) {
        return seat.status() == Seat.Status.ABSENT || (seat.onRoster() && seat.status() == Seat.Status.EXPECTED);
    }

    private static void strikeOff(Turn turn, Seat seat) {
        boolean goes = goesWithItsListing(seat);
        if (seat.onRoster()) {
            turn.record(new SeatEvent.Listed(turn.now(), seat.id(), false));
        }
        if (goes) {
            turn.record(new SeatEvent.Removed(turn.now(), seat.id()));
        }
    }

    private static Seat list(Turn turn, Pupil pupil) {
        Seat seat = Objects.requireNonNullElseGet(
                turn.seats().named(pupil.name()), () -> Joining.makeSeat(turn, pupil.name()));
        if (!seat.onRoster()) {
            turn.record(new SeatEvent.Listed(turn.now(), seat.id(), true));
        }
        if (!seat.name().equals(pupil.name())) {
            turn.record(new SeatEvent.Renamed(turn.now(), seat.id(), pupil.name()));
        }
        if (pupil.team() != null) {
            Teams.assign(turn, seat, pupil.team());
        }
        return seat;
    }
}
