package magicboard.puzzle;

/** An exact start and goal. */
public record Deal(Board start, Board goal) {
    /** The length of a shortest solution. */
    public int par() {
        return SolutionTable.distance(start, goal);
    }

    public String solution() {
        return SolutionTable.solve(start, goal);
    }

    /** What the deal asks, whatever the tiles are called. Deals with the same pattern have the same solutions. */
    public Board pattern() {
        return goal.relativeTo(start);
    }

    /** How many moves this one wastes: 0 on a shortest path to the goal, else 1 to 4. */
    public int wasted(Board board, Move move) {
        return 1 + SolutionTable.distance(board.after(move), goal) - SolutionTable.distance(board, goal);
    }
}
