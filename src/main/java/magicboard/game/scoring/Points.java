package magicboard.game.scoring;

public final class Points {
    private static final int FULL_MARKS = 1000;

    private Points() {}

    /** 1000 × par ÷ moves, rounded half up. */
    public static int forSolve(int par, int moves) {
        return quotient(FULL_MARKS * (long) par, moves);
    }

    static int quotient(long dividend, int divisor) {
        return (int) ((2 * dividend + divisor) / (2L * divisor));
    }
}
