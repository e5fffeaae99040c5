package magicboard.puzzle;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.random.RandomGenerator;

/** Draws deals by par, and remembers those that were used, so that none repeats while a fresh one is left. */
public final class Deck {
    private final Set<Deal> usedDeals = new HashSet<>();
    // For each par, the patterns used since all of them had last been used.
    private final Map<Integer, Set<Board>> usedPatterns = new HashMap<>();

    /** The par of a uniformly random pair of different boards. */
    public static int randomPar(RandomGenerator random) {
        return SolutionTable.distance(Board.IN_ORDER, Board.ofRank(random.nextInt(1, Board.COUNT)));
    }

    /** A uniformly random start, and a goal at that distance. Drawing does not use a deal up: {@link #use} does. */
    public Deal draw(int par, RandomGenerator random) {
        List<Board> layer = SolutionTable.layer(par);
        Set<Board> used = usedPatterns.getOrDefault(par, Set.of());
        Board pattern;
        do {
            pattern = layer.get(random.nextInt(layer.size()));
        } while (used.contains(pattern));

        int first = random.nextInt(Board.COUNT);
        Deal deal = from(first, pattern);
        for (int tried = 1; tried < Board.COUNT && usedDeals.contains(deal); tried++) {
            deal = from((first + tried) % Board.COUNT, pattern);
        }
        return deal;
    }

    private static Deal from(int startRank, Board pattern) {
        Board start = Board.ofRank(startRank);
        return new Deal(start, pattern.renamedFor(start));
    }

    public void use(Deal deal) {
        usedDeals.add(deal);
        Set<Board> used = usedPatterns.computeIfAbsent(deal.par(), par -> new HashSet<>());
        used.add(deal.pattern());
        if (used.size() == SolutionTable.layer(deal.par()).size()) {
            used.clear();
        }
    }
}
