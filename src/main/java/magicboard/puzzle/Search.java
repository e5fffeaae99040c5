package magicboard.puzzle;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A breadth-first search that grows a layer at a time. For each board that it reaches, it keeps the shortest line that
 * comes first alphabetically.
 */
final class Search {
    private static final long UNREACHED = -1;

    private final boolean forward;
    private final long[] linesByRank = new long[Board.COUNT];
    private final List<List<Board>> layers = new ArrayList<>();

    private Search(Board origin, boolean forward) {
        this.forward = forward;
        Arrays.fill(linesByRank, UNREACHED);
        linesByRank[origin.rank()] = Lines.EMPTY;
        layers.add(List.of(origin));
    }

    /** Finds the lines from the start to other boards. Each layer is in the alphabetical order of its lines. */
    static Search from(Board start) {
        return new Search(start, true);
    }

    /** Finds the lines from other boards to the goal. */
    static Search towards(Board goal) {
        return new Search(goal, false);
    }

    /** Adds layers until one holds this board. */
    Search growUntil(Board board) {
        while (!hasReached(board)) {
            grow();
        }
        return this;
    }

    /** Adds the next layer. */
    void grow() {
        List<Board> next = new ArrayList<>();
        if (forward) {
            for (Board board : frontier()) {
                stepForward(board, next);
            }
        } else {
            // A step back puts its move first in the line, so every A has to be tried before any B.
            for (Move move : Move.ALL) {
                stepBack(move, next);
            }
        }
        layers.add(List.copyOf(next));
    }

    private void stepForward(Board board, List<Board> next) {
        long line = line(board);
        for (Move move : Move.ALL) {
            reach(board.after(move), Lines.concat(line, Lines.of(move)), next);
        }
    }

    private void stepBack(Move move, List<Board> next) {
        for (Board board : frontier()) {
            reach(board.before(move), Lines.concat(Lines.of(move), line(board)), next);
        }
    }

    private void reach(Board board, long line, List<Board> next) {
        int rank = board.rank();
        if (linesByRank[rank] == UNREACHED) {
            linesByRank[rank] = line;
            next.add(board);
        }
    }

    boolean hasReached(Board board) {
        return linesByRank[board.rank()] != UNREACHED;
    }

    /** The line between the origin and a board that has been reached. */
    long line(Board board) {
        return lineByRank(board.rank());
    }

    long lineByRank(int rank) {
        return linesByRank[rank];
    }

    List<Board> layer(int depth) {
        return layers.get(depth);
    }

    List<Board> frontier() {
        return layer(layers.size() - 1);
    }

    List<Integer> layerSizes() {
        return layers.stream().map(List::size).toList();
    }

    /** The number of boards reached, the origin included. */
    int visited() {
        return layers.stream().mapToInt(List::size).sum();
    }
}
