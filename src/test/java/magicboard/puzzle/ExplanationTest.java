package magicboard.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import magicboard.puzzle.Explanation.RankStep;
import magicboard.puzzle.Explanation.Visited;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

class ExplanationTest {
    @Test
    void theManualShowsTheRealAnswer() throws IOException {
        String example = Files.readString(Path.of("docs/explorer.md")).split("```(json)?", -1)[1];
        JsonMapper json = new JsonMapper();
        String answer = json.writeValueAsString(Explanation.of(Board.parse("63728145"), Board.parse("86372541")));
        assertThat(json.readTree(answer)).isEqualTo(json.readTree(example));
    }

    @Test
    void theWorkingAddsUpAtEveryPar() {
        Random random = new Random(1);
        for (int par = 0; par <= SolutionTable.MAX_PAR; par++) {
            Deal deal = new Deck().draw(par, random);
            Explanation shown = Explanation.of(deal.start(), deal.goal());

            assertThat(shown.path()).hasSize(par + 1).startsWith(deal.start()).endsWith(deal.goal());
            assertThat(shown.path().get(shown.twoEnded().fromStart().size() - 1))
                    .isEqualTo(shown.twoEnded().meeting());
            assertThat(shown.visited().plain()).isEqualTo(sum(shown.layers().subList(0, par + 1)));
            assertThat(shown.visited().twoEnded())
                    .isEqualTo(sum(shown.twoEnded().fromStart())
                            + sum(shown.twoEnded().fromGoal()));
            assertThat(sum(shown.rankSteps().stream().map(RankStep::product).toList()))
                    .isEqualTo(shown.rank());
            String digits = shown.renamedGoal().toString();
            for (int position = 0; position < Board.TILES; position++) {
                char tile = digits.charAt(position);
                assertThat(digits.substring(position).chars().filter(other -> other < tile))
                        .hasSize(shown.rankSteps().get(position).smallerAfter());
            }
        }
    }

    @Test
    void equalBoardsNeedNoSearch() {
        Explanation shown = Explanation.of(Board.IN_ORDER, Board.IN_ORDER);
        assertThat(shown.solution()).isEmpty();
        assertThat(shown.visited()).isEqualTo(new Visited(1, 2, 1, Board.COUNT));
    }

    private static int sum(List<Integer> numbers) {
        return numbers.stream().mapToInt(Integer::intValue).sum();
    }
}
