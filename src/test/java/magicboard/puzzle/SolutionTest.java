package magicboard.puzzle;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.stream.Collectors.joining;
import static magicboard.puzzle.Board.IN_ORDER;
import static magicboard.puzzle.SolutionTable.distance;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.hash.Hashing;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SolutionTest {
    private static Stream<Board> allBoards() {
        return IntStream.range(0, Board.COUNT).mapToObj(Board::ofRank);
    }

    @Test
    void eachParHasItsKnownNumberOfBoards() {
        assertThat(IntStream.rangeClosed(0, SolutionTable.MAX_PAR)
                        .map(par -> SolutionTable.layer(par).size()))
                .containsExactly(
                        1, 3, 7, 14, 26, 51, 92, 159, 274, 453, 720, 1115, 1727, 2603, 3701, 4729, 5620, 6240, 5840,
                        4492, 2120, 328, 5);
    }

    @Test
    void allSolutionsHaveTheKnownChecksum() {
        String all = allBoards()
                .map(goal -> SolutionTable.solve(IN_ORDER, goal) + "\n")
                .collect(joining());
        assertThat(Hashing.sha256().hashString(all, US_ASCII))
                .hasToString("53ec0fb45c4549571ab557c471e2541eb4856f279a729af3fb676d0979db45c6");
    }

    @Test
    void theWayBackOftenHasAnotherLength() {
        assertThat(allBoards()
                        .filter(board -> distance(IN_ORDER, board) != distance(board, IN_ORDER))
                        .count())
                .isEqualTo(29_694);
    }

    @Test
    void theTwoEndedSearchAgreesWithTheTable() {
        Random random = new Random(1);
        Deck deck = new Deck();
        for (int i = 0; i < 2_000; i++) {
            assertAgree(Board.ofRank(random.nextInt(Board.COUNT)), Board.ofRank(random.nextInt(Board.COUNT)));
        }
        for (int par = 0; par <= SolutionTable.MAX_PAR; par++) {
            Deal deal = deck.draw(par, random);
            assertAgree(deal.start(), deal.goal());
        }
    }

    private static void assertAgree(Board start, Board goal) {
        String solution = Lines.text(TwoEndedSearch.between(start, goal).line());
        assertThat(solution).as("%s to %s", start, goal).isEqualTo(SolutionTable.solve(start, goal));
        assertThat(start.after(solution)).isEqualTo(goal);
    }

    @Test
    void aMoveWastesWhatItAddsToTheShortestFinish() {
        Deal deal = new Deal(IN_ORDER, IN_ORDER.after("AB"));
        // BA is as short as AB. After C the best finish is ACB, since CAC equals A.
        assertThat(Move.ALL).map(move -> deal.wasted(IN_ORDER, move)).containsExactly(0, 0, 2);
        assertThat(Move.ALL).map(move -> deal.wasted(deal.goal(), move)).containsExactly(2, 4, 4);
    }

    @Test
    void everyBoardHasAMoveThatWastesNothingAndNoneWastesMoreThanFour() {
        Deal deal = new Deal(IN_ORDER, Board.parse("63728145"));
        allBoards().filter(board -> !board.equals(deal.goal())).forEach(board -> {
            List<Integer> wasted =
                    Move.ALL.stream().map(move -> deal.wasted(board, move)).toList();
            assertThat(wasted).contains(0).allMatch(moves -> moves >= 0 && moves <= 4);
        });
    }
}
