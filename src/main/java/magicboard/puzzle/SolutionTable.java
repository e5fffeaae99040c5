package magicboard.puzzle;

import java.util.ArrayList;
import java.util.List;

/**
 * One breadth-first search from 12345678, indexed by Cantor rank. It answers every pair, because renaming the tiles
 * keeps a solution.
 */
public final class SolutionTable {
    public static final int MAX_PAR = 22;

    private static final String[] SOLUTIONS = new String[Board.COUNT];
    private static final List<List<Board>> LAYERS = search();

    private SolutionTable() {}

    // Each layer is in the alphabetical order of its solutions, so the first line to reach a board is the one to keep.
    private static List<List<Board>> search() {
        List<List<Board>> layers = new ArrayList<>();
        SOLUTIONS[Board.IN_ORDER.rank()] = "";
        for (List<Board> layer = List.of(Board.IN_ORDER); !layer.isEmpty(); layer = expand(layer)) {
            layers.add(List.copyOf(layer));
        }
        return List.copyOf(layers);
    }

    private static List<Board> expand(List<Board> layer) {
        List<Board> next = new ArrayList<>();
        for (Board board : layer) {
            String line = SOLUTIONS[board.rank()];
            for (Move move : Move.ALL) {
                Board reached = board.after(move);
                int rank = reached.rank();
                if (SOLUTIONS[rank] == null) {
                    SOLUTIONS[rank] = line.concat(move.name());
                    next.add(reached);
                }
            }
        }
        return next;
    }

    /** The shortest solution that comes first alphabetically. */
    public static String solve(Board start, Board goal) {
        return SOLUTIONS[goal.relativeTo(start).rank()];
    }

    /** Not symmetric: B and C have no one-move inverse. */
    public static int distance(Board from, Board to) {
        return solve(from, to).length();
    }

    /** The boards at exactly this distance from 12345678. */
    public static List<Board> layer(int par) {
        return LAYERS.get(par);
    }
}
