package magicboard.game.view;

import java.time.Duration;
import java.util.function.Function;
import magicboard.game.Attempt;
import magicboard.game.Game;
import magicboard.game.Name;
import magicboard.game.Round;
import magicboard.game.Seat;
import magicboard.game.Settings;

/** Who may know what. The host's screen is in full view of the players, so a host is told no more than they are. */
public final class Secrecy {
    private static final long NAMES_STAY_PUBLIC_MS = Duration.ofDays(1).toMillis();

    private Secrecy() {}

    /** Whether the attempt belongs in results: its round is over, for the room or, at their own pace, for the player. */
    public static boolean isOver(Game game, Attempt attempt) {
        return game.settings().selfPaced() ? attempt.done() : attempt.round().ended();
    }

    /** Whether nobody can score on the attempt's deal any more, so that its solution, lines and grades may be shown. */
    public static boolean isOpen(Game game, Attempt attempt) {
        Round round = attempt.round();
        boolean ownDeal = round.sharedDeal() == null || game.settings().kind() == Settings.Kind.PRACTICE;
        return round.ended() || (ownDeal && isOver(game, attempt));
    }

    /** Whether a freeze keeps this round's outcomes from everyone but their owners. */
    public static boolean isFrozen(Game game, Round round) {
        Game.Freeze freeze = game.freeze();
        return freeze != null && round.number() >= freeze.fromRound();
    }

    /** Whether this viewer gets nicknames in place of typed names. */
    static boolean hidesNames(Game game, Role role, long now) {
        Long finishedAt = game.finishedAt();
        return game.showsNicknames()
                || (role == Role.SPECTATOR && finishedAt != null && now - finishedAt >= NAMES_STAY_PUBLIC_MS);
    }

    public static Function<Seat, Name> naming(Game game, Role role, long now) {
        return hidesNames(game, role, now) ? Seat::nickname : Seat::name;
    }
}
