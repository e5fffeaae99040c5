package magicboard.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import magicboard.puzzle.Board;
import magicboard.puzzle.Deal;
import magicboard.puzzle.Move;
import magicboard.puzzle.SolutionTable;
import org.jspecify.annotations.Nullable;

/** One player's play of one round. */
public final class Attempt {
    private static final int HINT_COST = 2;

    /** A solve as it was scored at the time. */
    public record Solve(String line, int moves, int points, long afterMs) {}

    private final Seat seat;
    private final Round round;
    private final Deal deal;
    private final Settings settings;
    private final long beganAt;
    private final Line line;
    private final List<Action> actions = new ArrayList<>();
    private int countedActions;
    private int hintsTaken;
    private @Nullable Move hint;
    private @Nullable Solve best;
    private boolean done;

    Attempt(Seat seat, Round round, Deal deal, Settings settings, long beganAt) {
        this.seat = seat;
        this.round = round;
        this.deal = deal;
        this.settings = settings;
        this.beganAt = beganAt;
        this.line = new Line(deal.start());
    }

    void act(Action action) {
        actions.add(action);
        if (line.follow(action)) {
            countedActions++;
            hint = null;
        } else if (action == Action.HINT) {
            hintsTaken++;
            hint = Move.of(SolutionTable.solve(board(), deal.goal()).charAt(0));
        } else if (action == Action.GIVE_UP) {
            end();
        }
    }

    void solve(int moves, int points, long playTime) {
        best = new Solve(line(), moves, points, playTime - beganAt);
    }

    void end() {
        done = true;
        hint = null;
        round.stopWaitingFor(this);
    }

    public Seat seat() {
        return seat;
    }

    public Round round() {
        return round;
    }

    public Deal deal() {
        return deal;
    }

    public Board board() {
        return line.board();
    }

    public boolean atGoal() {
        return board().equals(deal.goal());
    }

    public String line() {
        return line.toString();
    }

    public List<Action> actions() {
        return Collections.unmodifiableList(actions);
    }

    /** The number of the last action applied. */
    public int seq() {
        return actions.size();
    }

    /** The move count as it stands, with the price of hints and, unless it is free, of taking moves back. */
    public int moves() {
        return (settings.undo() == Settings.Undo.FREE ? line.length() : countedActions) + HINT_COST * hintsTaken;
    }

    /** The count that is scored: under free undo, a player may have moved on from their best solve. */
    public int scoredMoves() {
        return best == null ? moves() : best.moves();
    }

    public String scoredLine() {
        return best == null ? line() : best.line();
    }

    public int hintsTaken() {
        return hintsTaken;
    }

    /** Always fewer than par, so that hints alone solve nothing. */
    public int hintsLeft() {
        return Math.min(settings.hints(), round.par() - 1) - hintsTaken;
    }

    /** A hint that was given and is not yet played. */
    public @Nullable Move hint() {
        return hint;
    }

    public @Nullable Solve best() {
        return best;
    }

    public boolean solved() {
        return best != null;
    }

    public boolean solvedAtPar() {
        return best != null && best.moves() == round.par();
    }

    public int points() {
        return best == null || round.voided() ? 0 : best.points();
    }

    public boolean done() {
        return done;
    }

    /** The play time at which this attempt's clock started. */
    public long beganAt() {
        return beganAt;
    }
}
