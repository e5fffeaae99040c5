package magicboard.puzzle;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DeckTest {
    private final Deck deck = new Deck();
    private final Random random = new Random(1);

    @Test
    void aDealHasTheParAskedFor() {
        for (int par = 1; par <= SolutionTable.MAX_PAR; par++) {
            assertThat(deck.draw(par, random).par()).isEqualTo(par);
        }
    }

    @Test
    void patternsAndStartsAreEquallyLikely() {
        List<Deal> deals =
                Stream.generate(() -> deck.draw(3, random)).limit(56_000).toList();
        assertEven(deals, Deal::pattern, 14);
        assertEven(deals, deal -> deal.start().digitAt(0), 8);
        assertEven(deals, deal -> deal.start().digitAt(7), 8);
    }

    private static void assertEven(List<Deal> deals, Function<Deal, Object> kind, int kinds) {
        Map<Object, Long> counts = deals.stream().collect(groupingBy(kind, counting()));
        long expected = deals.size() / kinds;
        assertThat(counts.values())
                .hasSize(kinds)
                .allSatisfy(count -> assertThat(count).isCloseTo(expected, within(expected / 16)));
    }

    @Test
    void noPatternRepeatsUntilAllHaveBeenUsed() {
        for (int pass = 0; pass < 3; pass++) {
            assertThat(use(26, 4)).map(Deal::pattern).containsExactlyInAnyOrderElementsOf(SolutionTable.layer(4));
        }
    }

    @Test
    void noDealRepeatsEvenWhenItsPatternMust() {
        assertThat(use(5_000, 1).stream().distinct()).hasSize(5_000);
    }

    private List<Deal> use(int count, int par) {
        return Stream.generate(() -> {
                    Deal deal = deck.draw(par, random);
                    deck.use(deal);
                    return deal;
                })
                .limit(count)
                .toList();
    }

    @Test
    void aRandomPairHasParSixteenOnAverage() {
        var pars =
                IntStream.generate(() -> Deck.randomPar(random)).limit(50_000).summaryStatistics();
        assertThat(pars.getAverage()).isCloseTo(15.9, within(0.1));
        assertThat(pars.getMin()).isPositive();
    }
}
