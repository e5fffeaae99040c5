package magicboard.game.play;

import java.util.List;
import magicboard.game.Game;
import magicboard.game.GameReason;
import magicboard.game.Phase;
import magicboard.game.RoomEvent;
import magicboard.game.scoring.Ranked;
import magicboard.game.scoring.Score;

/** Freezing the standings, and revealing them from the bottom up. */
final class Suspense {
    private static final int NOTHING_REVEALED = Integer.MAX_VALUE;

    private Suspense() {}

    static void freeze(Turn turn) {
        Game game = turn.game();
        GameReason.NOT_AT_THIS_PACE.refuseIf(turn.settings().selfPaced());
        GameReason.GAME_OVER.refuseIf(game.finished());
        if (game.freeze() == null) {
            int fromRound = game.roundNumber() + (game.phase() == Phase.ROUND ? 0 : 1);
            turn.record(new RoomEvent.Frozen(turn.now(), fromRound, NOTHING_REVEALED));
        }
    }

    /** Players who share a rank are revealed together. */
    static void reveal(Turn turn, int place) {
        Game game = turn.game();
        if (game.freeze() != null) {
            GameReason.NOT_FINISHED.refuseIf(place > 1 && !game.finished());
            List<Ranked<Score>> ranking = Score.ranking(game, attempt -> true);
            int rank = ranking.isEmpty()
                    ? 1
                    : ranking.get(Math.min(place, ranking.size()) - 1).rank();
            revealFrom(turn, rank);
        }
    }

    /** A tie that reaches into the top places stays hidden with them, however long it is. */
    static void skipTo(Turn turn, int top) {
        GameReason.NOT_FINISHED.refuseIf(!turn.game().finished());
        revealFrom(turn, top + 1);
    }

    private static void revealFrom(Turn turn, int rank) {
        Game.Freeze freeze = turn.game().freeze();
        if (freeze != null && rank < freeze.revealedFrom()) {
            turn.record(
                    rank == 1
                            ? new RoomEvent.Thawed(turn.now())
                            : new RoomEvent.Frozen(turn.now(), freeze.fromRound(), rank));
        }
    }
}
