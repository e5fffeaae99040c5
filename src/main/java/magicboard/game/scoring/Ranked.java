package magicboard.game.scoring;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Something with its rank. Equals share a rank: 1, 2, 2, 4. */
public record Ranked<T>(T entry, int rank) {
    /** Best first; equals keep the order in which they came. */
    public static <T> List<Ranked<T>> rank(Stream<T> entries, Comparator<T> bestFirst) {
        List<Ranked<T>> ranked = new ArrayList<>();
        Ranked<T> previous = null;
        for (T entry : entries.sorted(bestFirst).toList()) {
            int rank = previous != null && bestFirst.compare(previous.entry, entry) == 0
                    ? previous.rank
                    : ranked.size() + 1;
            previous = new Ranked<>(entry, rank);
            ranked.add(previous);
        }
        return ranked;
    }
}
