package magicboard.game.view;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import magicboard.game.Game;
import magicboard.game.Phase;
import magicboard.game.Seat;
import org.jspecify.annotations.Nullable;

/** What someone with only the room's code needs in order to join. */
public record Doorway(
        String code,
        @JsonUnwrapped SettingsView settings,
        Phase phase,
        boolean locked,
        boolean hasRoster,
        @Nullable List<SeatName> roster,
        @Nullable String next) {
    public static Doorway of(Game game, @Nullable String next) {
        // Seats have public ids, in the order of the list. So the list would tell who is behind each nickname.
        boolean namesCanBePicked = game.seats().hasRoster()
                && !game.showsNicknames()
                && !game.settings().personalLinks()
                && !game.finished()
                && !game.locked();
        return new Doorway(
                game.code(),
                SettingsView.of(game),
                game.phase(),
                game.locked(),
                game.seats().hasRoster(),
                namesCanBePicked ? SeatName.list(game.seats().with(Seat.Status.ABSENT), Seat::name) : null,
                next);
    }
}
