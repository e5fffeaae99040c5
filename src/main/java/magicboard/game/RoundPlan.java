package magicboard.game;

import magicboard.puzzle.Deal;
import org.jspecify.annotations.Nullable;

/** What a round is to be: a par, a chosen deal, or with neither, any two different boards. */
public record RoundPlan(@Nullable Integer par, @Nullable Deal deal) {
    public static final RoundPlan ANY_PAIR = new RoundPlan(null, null);

    public static RoundPlan ofPar(int par) {
        return new RoundPlan(par, null);
    }

    public static RoundPlan custom(Deal deal) {
        return new RoundPlan(null, deal);
    }
}
