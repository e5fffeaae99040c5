package magicboard.puzzle;

/** Answers one pair with no table, by searching from both ends until they meet. */
public final class TwoEndedSearch {
    private final Search fromStart;
    private final Search towardsGoal;
    private final Board meeting;

    private TwoEndedSearch(Search fromStart, Search towardsGoal, Board meeting) {
        this.fromStart = fromStart;
        this.towardsGoal = towardsGoal;
        this.meeting = meeting;
    }

    public static TwoEndedSearch between(Board start, Board goal) {
        Search fromStart = Search.from(start);
        Search towardsGoal = Search.towards(goal);
        while (true) {
            // When the ends first touch, every shortest line crosses this frontier, which is in alphabetical order.
            for (Board board : fromStart.frontier()) {
                if (towardsGoal.hasReached(board)) {
                    return new TwoEndedSearch(fromStart, towardsGoal, board);
                }
            }
            boolean startIsCheaper =
                    fromStart.frontier().size() <= towardsGoal.frontier().size();
            (startIsCheaper ? fromStart : towardsGoal).grow();
        }
    }

    /** The shortest solution that comes first alphabetically, packed as {@link Lines} describes. */
    public long line() {
        return Lines.concat(fromStart.line(meeting), towardsGoal.line(meeting));
    }

    public String solution() {
        return Lines.text(line());
    }

    Board meeting() {
        return meeting;
    }

    Search fromStart() {
        return fromStart;
    }

    Search towardsGoal() {
        return towardsGoal;
    }
}
