package magicboard.game.play;

import magicboard.game.Action;
import magicboard.game.Attempt;
import magicboard.game.Game;
import magicboard.game.GameReason;
import magicboard.game.Phase;
import magicboard.game.PlayEvent;
import magicboard.game.Seat;
import magicboard.game.Settings;
import magicboard.game.scoring.Points;

/** What a player may do in a round. */
public final class Playing {
    private Playing() {}

    /**
     * Applies one action, unless its {@code seq} is already applied. The checks run in the protocol's order.
     *
     * @return the attempt to acknowledge
     */
    public static Attempt act(Turn turn, Seat seat, int round, int seq, Action action, int maxActions) {
        Game game = turn.game();
        GameReason.UNDO_OFF.refuseIf(action.takesBack() && turn.settings().undo() == Settings.Undo.OFF);
        GameReason.HINTS_OFF.refuseIf(action == Action.HINT && turn.settings().hints() == 0);
        int current = game.roundNumber(seat);
        // In the lobby, round 1 is the right round at the wrong time.
        if (round != current && round != Math.max(current, 1)) {
            throw GameReason.WRONG_ROUND.refusal(round);
        }
        Attempt attempt = game.currentAttempt(seat);
        if (attempt == null) {
            throw (seat.status() == Seat.Status.WAITING ? GameReason.NOT_ADMITTED : GameReason.NO_ROUND_IN_PLAY)
                    .refusal();
        }
        if (seq <= attempt.seq()) {
            return attempt;
        }
        GameReason.ROUND_OVER.refuseIf(attempt.done() || Countdown.isTooLate(turn, attempt));
        GameReason.PAUSED.refuseIf(game.clock().paused());
        GameReason.AT_GOAL.refuseIf(action == Action.HINT && attempt.atGoal());
        if (seq != attempt.seq() + 1) {
            throw GameReason.OUT_OF_ORDER.refusal(attempt.seq() + 1);
        }
        if (action != Action.GIVE_UP && attempt.seq() >= maxActions) {
            throw GameReason.TOO_MANY_ACTIONS.refusal(maxActions);
        }
        GameReason.NO_HINTS_LEFT.refuseIf(action == Action.HINT && attempt.hintsLeft() <= 0);

        turn.record(new PlayEvent.Acted(turn.now(), seat.id(), action));
        if (action.move() != null && attempt.atGoal()) {
            score(turn, attempt);
        }
        if (attempt.done()) {
            Rounds.endIfAllDone(turn);
        }
        return attempt;
    }

    private static void score(Turn turn, Attempt attempt) {
        String seat = attempt.seat().id();
        int par = attempt.round().par();
        int moves = attempt.moves();
        if (!attempt.solved() || moves < attempt.scoredMoves()) {
            turn.record(new PlayEvent.Solved(turn.now(), seat, moves, Points.forSolve(par, moves)));
        }
        if (turn.settings().undo() != Settings.Undo.FREE || attempt.line().length() == par) {
            turn.record(new PlayEvent.Stopped(turn.now(), seat));
        }
    }

    /** In a self-paced room, begins the player's next round, or after the last one ends their game. */
    public static void next(Turn turn, Seat seat, int round) {
        Game game = turn.game();
        GameReason.NOT_AT_THIS_PACE.refuseIf(!turn.settings().selfPaced());
        int current = game.roundNumber(seat);
        if (round <= current) {
            return;
        }
        GameReason.WRONG_ROUND.refuseIf(round != current + 1, round);
        if (seat.finished()) {
            return;
        }
        GameReason.GAME_OVER.refuseIf(game.finished() || turn.settings().closedAt(turn.now()));
        GameReason.NOT_ADMITTED.refuseIf(seat.status() == Seat.Status.WAITING);
        GameReason.ROUND_IN_PLAY.refuseIf(game.phase(seat) == Phase.ROUND);
        GameReason.PAUSED.refuseIf(game.clock().paused());

        Seating.arrive(turn, seat);
        if (round > game.plans().size()) {
            turn.record(new PlayEvent.Completed(turn.now(), seat.id()));
            return;
        }
        if (round > game.rounds().size()) {
            Dealing.dealNextRound(turn);
        }
        Dealing.dealIn(turn, seat, game.round(round));
    }
}
