package magicboard.game.view;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import magicboard.game.Name;
import magicboard.game.Seat;

public record SeatName(String id, Name name) {
    static List<SeatName> list(Stream<Seat> seats, Function<Seat, Name> naming) {
        return seats.map(seat -> new SeatName(seat.id(), naming.apply(seat))).toList();
    }
}
