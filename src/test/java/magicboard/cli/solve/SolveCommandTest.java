package magicboard.cli.solve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import magicboard.puzzle.Board;
import magicboard.puzzle.SolutionTable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SolveCommandTest {
    private static final String PAIRS = "12345678\n17245368\n12345678\n12345678\n12345678\n82754631\n";
    private static final Result ANSWERS = new Result(0, "C\n\nAC\n", "");

    private record Result(int status, String out, String err) {}

    private static Result solve(String input, String... args) {
        return solve(bytes(input), args);
    }

    private static Result solve(InputStream input, String... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = new SolveCommand(input, out, err).commandLine().execute(args);
        return new Result(status, out.toString(UTF_8), err.toString(UTF_8).strip());
    }

    private static InputStream bytes(String input) {
        return new ByteArrayInputStream(input.getBytes(UTF_8));
    }

    private static InputStream byteByByte(String input) {
        return new ByteArrayInputStream(input.getBytes(UTF_8)) {
            @Override
            public synchronized int read(byte[] into, int offset, int length) {
                return super.read(into, offset, Math.min(length, 1));
            }
        };
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r", " ", "\t", " \n\n\n ", "\u00A0", "\u3000", "\n\uFEFF"})
    void anyWhiteSpaceSeparatesBoardsHoweverTheBytesArrive(String space) {
        assertThat(solve(PAIRS.replace("\n", space))).isEqualTo(ANSWERS);
        assertThat(solve(byteByByte(PAIRS.strip().replace("\n", space)))).isEqualTo(ANSWERS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aFileMayBeginWithAByteOrderMark(String charset, @TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("pairs.txt"), "\uFEFF" + PAIRS, Charset.forName(charset));
        assertThat(solve("", file.toString())).isEqualTo(ANSWERS);
    }

    @Test
    void bothMethodsGiveTheSameAnswers() {
        assertThat(solve(PAIRS, "--method", "bidirectional")).isEqualTo(ANSWERS);
        assertThat(solve(PAIRS, "--method=table", "--format=hdu", "-")).isEqualTo(ANSWERS);
    }

    @Test
    void noInputHasNoAnswers() {
        assertThat(solve("")).isEqualTo(new Result(0, "", ""));
    }

    @Test
    void nothingIsLostBetweenBuffers() {
        Random random = new Random(1);
        StringBuilder input = new StringBuilder();
        StringBuilder expected = new StringBuilder();
        for (int i = 0; i < 30_000; i++) {
            Board start = Board.ofRank(random.nextInt(Board.COUNT));
            Board goal = Board.ofRank(random.nextInt(Board.COUNT));
            input.append(start).append(' ').append(goal).append("\r\n");
            expected.append(SolutionTable.solve(start, goal)).append('\n');
        }
        Result result = solve(input + "end");
        assertThat(result.out()).isEqualTo(expected.toString());
        assertThat(result.err()).contains("line 30001:");
    }

    @Test
    void usacoGivesTheLengthAndThenTheMoves() {
        assertThat(solve("2 6 8 4 5 7 3 1\n", "--format", "usaco")).isEqualTo(new Result(0, "7\nBCABCCB\n", ""));
        assertThat(solve("1 2 3 4\r\n5 6 7 8", "--format", "usaco")).isEqualTo(new Result(0, "0\n\n", ""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1 2 3", "1 2 3 4 5 6 7 7", "1 2 3 4 5 6 7 9", "12345678"})
    void aBadUsacoGoalIsReportedWithItsLine(String goal) {
        Result result = solve("\n" + goal + "\n", "--format", "usaco");
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).startsWith("Error on line 2:");
    }

    @ParameterizedTest
    @ValueSource(strings = {"12345678", "12345678 1234567", "123456781 12345678", "12345677 12345678", "x", "\0"})
    void badInputEndsWithTheAnswersSoFarAndItsLine(String bad) {
        Result result = solve(PAIRS + "\r\n\r" + bad + "\n\n");
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.out()).isEqualTo(ANSWERS.out());
        assertThat(result.err()).startsWith("Error on line 9:").hasLineCount(1);
    }

    @Test
    void aMessageShowsLittleOfAWordAndNoControlCharacters() {
        assertThat(solve("\u001B" + "1".repeat(1_000_000)).err())
                .contains("\"?111")
                .hasSizeLessThan(120);
    }

    @Test
    void aMissingFileIsNamed(@TempDir Path folder) {
        Result result = solve("", folder.resolve("absent.txt").toString());
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains("absent.txt").hasLineCount(1);
    }

    @Test
    void aFullDiskIsNotASuccess() {
        OutputStream full = new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                throw new IOException("No space left on device");
            }
        };
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        assertThat(new SolveCommand(bytes(PAIRS), full, err).commandLine().execute())
                .isEqualTo(1);
        assertThat(err.toString(UTF_8)).contains("No space left");
    }
}
