package magicboard.game.view;

import com.google.common.collect.ImmutableMap;
import java.util.List;
import java.util.Map;
import magicboard.game.Attempt;
import magicboard.game.Game;
import magicboard.game.Phase;
import magicboard.game.Round;
import magicboard.game.Seat;
import magicboard.game.play.Countdown;
import magicboard.puzzle.Move;
import org.jspecify.annotations.Nullable;

/** One viewer's whole picture of a room. */
public record RoomView(
        Role role,
        String code,
        Phase phase,
        int round,
        int rounds,
        boolean paused,
        boolean locked,
        boolean frozen,
        @Nullable Boolean closed,
        @Nullable Boolean voided,
        @Nullable Long remainingMs,
        @Nullable Long nextInMs,
        @Nullable String next,
        SettingsView settings,
        Map<String, List<Integer>> rules,
        @Nullable Puzzle puzzle,
        @Nullable You you,
        @Nullable Debrief debrief) {
    /** The permutations, from which pages and bots predict their own moves. */
    public static final ImmutableMap<String, List<Integer>> RULES =
            Move.ALL.stream().collect(ImmutableMap.toImmutableMap(Move::name, Move::permutation));

    /** For a host or a spectator. */
    public static RoomView forOnlooker(Game game, Role role, long now) {
        Round round = game.currentRound();
        Debrief debrief = round == null ? null : Debrief.ifOpen(game, round, Secrecy.naming(game, role, now));
        return of(game, role, game.phase(), round, null, null, debrief, now);
    }

    public static RoomView forPlayer(Game game, Seat seat, Scoreboard scoreboard, long now) {
        Attempt attempt = game.currentAttempt(seat);
        Round round = attempt != null ? attempt.round() : game.currentRound();
        You you = You.of(game, seat, scoreboard.rankOf(seat));
        return of(game, Role.PLAYER, game.phase(seat), round, attempt, you, null, now);
    }

    private static RoomView of(
            Game game,
            Role role,
            Phase phase,
            @Nullable Round round,
            @Nullable Attempt attempt,
            @Nullable You you,
            @Nullable Debrief debrief,
            long now) {
        Puzzle puzzle = null;
        Long remainingMs = null;
        if (attempt != null) {
            puzzle = Puzzle.of(game, attempt);
            remainingMs = Countdown.remainingMs(game, attempt, now);
        } else if (round != null) {
            puzzle = Puzzle.of(round);
            remainingMs = Countdown.remainingMs(game, round, now);
        }
        return new RoomView(
                role,
                game.code(),
                phase,
                round == null ? 0 : round.number(),
                game.plans().size(),
                game.clock().paused(),
                game.locked(),
                game.freeze() != null,
                (game.settings().selfPaced() && game.finished()) ? true : null,
                (round != null && round.voided()) ? true : null,
                phase == Phase.ROUND ? remainingMs : null,
                Countdown.nextInMs(game, now),
                game.nextCode(),
                SettingsView.of(game),
                RULES,
                puzzle,
                you,
                debrief);
    }
}
