package magicboard.puzzle;

import static magicboard.puzzle.Board.IN_ORDER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoardTest {
    @Test
    void theThreeMovesLookLikeThis() {
        List<Board> boards = List.of(IN_ORDER, IN_ORDER.after("A"), IN_ORDER.after("B"), IN_ORDER.after("C"));
        assertThat(boards).map(board -> row(board, 0, 1, 2, 3)).containsExactly("1234", "8765", "4123", "1724");
        assertThat(boards).map(board -> row(board, 7, 6, 5, 4)).containsExactly("8765", "1234", "5876", "8635");
        assertThat(boards).map(Board::toString).containsExactly("12345678", "87654321", "41236785", "17245368");
    }

    private static String row(Board board, int... positions) {
        return String.join(
                "",
                IntStream.of(positions).mapToObj(at -> "" + board.digitAt(at)).toList());
    }

    @ParameterizedTest
    @EnumSource
    void beforeUndoesAfter(Move move) {
        Board board = Board.parse("63728145");
        assertThat(board.after(move).before(move)).isEqualTo(board);
    }

    @Test
    void ranksNumberAllBoardsInAscendingOrder() {
        List<String> boards = IntStream.range(0, Board.COUNT)
                .mapToObj(rank -> Board.ofRank(rank).toString())
                .toList();
        assertThat(boards).isSorted();
        assertThat(boards.stream()
                        .mapToInt(digits -> Board.parse(digits).rank())
                        .toArray())
                .isEqualTo(IntStream.range(0, Board.COUNT).toArray());
    }

    @Test
    void renamingMakesTheStartReadInOrder() {
        Board start = Board.parse("63728145");
        assertThat(start.relativeTo(start)).isEqualTo(IN_ORDER);
        assertThat(start.after("BCA").relativeTo(start)).isEqualTo(IN_ORDER.after("BCA"));
        assertThat(IN_ORDER.after("BCA").renamedFor(start)).isEqualTo(start.after("BCA"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "1234567",
                "123456781",
                "12345677",
                "02345678",
                "92345678",
                "A2345678",
                "1234567 ",
                "ı2345678"
            })
    void onlyTheDigitsOneToEightOnceEachAreABoard(String text) {
        assertThatIllegalArgumentException().isThrownBy(() -> Board.parse(text));
    }
}
