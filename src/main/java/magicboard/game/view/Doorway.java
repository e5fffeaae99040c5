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
        String series,
        @JsonUnwrapped SettingsView settings,
        Phase phase,
        boolean locked,
        boolean seated,
        boolean hasRoster,
        @Nullable List<SeatName> roster,
        @Nullable String next) {
    public static Doorway of(Game game, boolean seated, @Nullable String next) {
        // Seats have public ids, in the order of the list. So the list would tell who is behind each nickname.
        boolean namesCanBePicked = game.seats().hasRoster()
                && !game.showsNicknames()
                && !game.settings().personalLinks()
                && !game.finished()
                && !game.locked();
        return new Doorway(
                game.code(),
                game.opened().series(),
                SettingsView.of(game),
                game.phase(),
                game.locked(),
                seated,
                game.seats().hasRoster(),
                namesCanBePicked ? SeatName.list(game.seats().with(Seat.Status.ABSENT), Seat::name) : null,
                next);
    }
}
