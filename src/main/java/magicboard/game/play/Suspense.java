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
        Game.Freeze freeze = turn.game().freeze();
        if (freeze == null) {
            return;
        }
        GameReason.NOT_FINISHED.refuseIf(place > 1 && !turn.game().finished());
        List<Ranked<Score>> ranking = Score.ranking(turn.game(), attempt -> true);
        int rank = ranking.isEmpty()
                ? 1
                : ranking.get(Math.min(place, ranking.size()) - 1).rank();
        if (rank == 1) {
            turn.record(new RoomEvent.Thawed(turn.now()));
        } else if (rank < freeze.revealedFrom()) {
            turn.record(new RoomEvent.Frozen(turn.now(), freeze.fromRound(), rank));
        }
    }
}
