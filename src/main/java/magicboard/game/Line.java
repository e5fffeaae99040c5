package magicboard.game;

import magicboard.puzzle.Board;
import magicboard.puzzle.Move;

/** The moves that lead from a start to the present board, less those taken back. */
public final class Line {
    private final Board start;
    private final StringBuilder letters = new StringBuilder();
    private Board board;

    public Line(Board start) {
        this.start = start;
        this.board = start;
    }

    /** Returns whether the action changed the line. */
    public boolean follow(Action action) {
        Move move = action.move();
        if (move != null) {
            letters.append(move.letter());
            board = board.after(move);
        } else if (!action.takesBack() || letters.isEmpty()) {
            return false;
        } else if (action == Action.UNDO) {
            board = board.before(Move.of(letters.charAt(length() - 1)));
            letters.setLength(length() - 1);
        } else {
            board = start;
            letters.setLength(0);
        }
        return true;
    }

    public Board board() {
        return board;
    }

    public int length() {
        return letters.length();
    }

    @Override
    public String toString() {
        return letters.toString();
    }
}
