package magicboard.game.play;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import magicboard.game.GameReason;
import magicboard.game.Name;
import magicboard.game.Seat;
import magicboard.game.SeatEvent;
import org.jspecify.annotations.Nullable;

/** Who plays for which team. */
final class Teams {
    private Teams() {}

    /** Deals those present first, so that absent pupils leave no team short. */
    static void draw(Turn turn, int count) {
        GameReason.GAME_OVER.refuseIf(turn.game().finished());
        List<Seat> seats = new ArrayList<>(turn.seats().all());
        Collections.shuffle(seats, new Random(turn.random().nextLong()));
        seats.sort(Comparator.comparing(seat -> !seat.ranked()));
        for (int i = 0; i < seats.size(); i++) {
            assign(turn, seats.get(i), count == 0 ? null : new Name(Integer.toString(i % count + 1)));
        }
    }

    /** A team typed in another case is the same team. */
    static void choose(Turn turn, Seat seat, @Nullable Name typed) {
        Stream<Name> teams = turn.seats().teamSizes().keySet().stream();
        assign(
                turn,
                seat,
                typed == null
                        ? null
                        : teams.filter(team -> team.key().equals(typed.key()))
                                .findAny()
                                .orElse(typed));
    }

    /** Those who are not on a list must not be left in a team that differs from a listed one only by case. */
    static void respell(Turn turn, Stream<Name> spellings) {
        Map<String, Name> byKey = spellings.collect(Collectors.toMap(Name::key, team -> team, (first, same) -> first));
        for (Seat seat : turn.seats().all()) {
            Name team = seat.team();
            if (team != null) {
                assign(turn, seat, byKey.getOrDefault(team.key(), team));
            }
        }
    }

    static void joinSmallest(Turn turn, Seat seat) {
        turn.seats().teamSizes().entrySet().stream()
                .min(Map.Entry.comparingByValue())
                .ifPresent(smallest -> assign(turn, seat, smallest.getKey()));
    }

    static void assign(Turn turn, Seat seat, @Nullable Name team) {
        if (!Objects.equals(seat.team(), team)) {
            turn.record(new SeatEvent.Teamed(turn.now(), seat.id(), team));
        }
    }
}
