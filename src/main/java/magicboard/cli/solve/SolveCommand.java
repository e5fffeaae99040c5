package magicboard.cli.solve;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Reads the options of {@code solve}, and turns each way of ending into a message and an exit status. */
@Command(name = SolveCommand.NAME, description = "Print the shortest solution of each puzzle in the input.")
public final class SolveCommand implements Callable<Integer> {
    public static final String NAME = "solve";

    private static final int CANNOT_WRITE = 1;
    private static final int BAD_INPUT = 2;
    // What a shell reports for any other filter whose reader has left.
    private static final int CLOSED_PIPE = 141;

    @Parameters(arity = "0..1", paramLabel = "FILE", description = "The puzzles; standard input if left out or -.")
    private String file = "-";

    @Option(
            names = "--format",
            paramLabel = "hdu|usaco",
            description = "hdu (default): pairs of start and goal. usaco: a goal as eight numbers.")
    private Format format = Format.HDU;

    @Option(
            names = "--method",
            paramLabel = "table|bidirectional",
            description = "table (default): one search for all pairs. bidirectional: a search for each.")
    private Method method = Method.TABLE;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    private final InputStream in;
    private final OutputStream out;
    private final PrintWriter err;

    // System.out would hide a failed write.
    SolveCommand() {
        this(new FileInputStream(FileDescriptor.in), new FileOutputStream(FileDescriptor.out), System.err);
    }

    SolveCommand(InputStream in, OutputStream out, OutputStream err) {
        this.in = in;
        this.out = out;
        this.err = new PrintWriter(err, true, Charset.defaultCharset());
    }

    /** The command by itself, on the process's own streams. */
    public static CommandLine alone() {
        return new SolveCommand().commandLine();
    }

    CommandLine commandLine() {
        return new CommandLine(this)
                .setCommandName("magicboard solve")
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setErr(err);
    }

    @Override
    public Integer call() {
        try (InputStream input = file.equals("-") ? in : new FileInputStream(file);
                Answers answers = new Answers(out)) {
            format.answerAll(new Words(input, answers), method, answers);
            return 0;
        } catch (BadInput e) {
            return fail(BAD_INPUT, e.getMessage());
        } catch (IOException e) {
            return fail(BAD_INPUT, "Cannot read the input: " + e.getMessage());
        } catch (UncheckedIOException e) {
            // Java gives no error number, only the system's words for it.
            String cause = String.valueOf(e.getMessage());
            return cause.contains("pipe") ? CLOSED_PIPE : fail(CANNOT_WRITE, "Cannot write the answers: " + cause);
        }
    }

    private int fail(int status, @Nullable String message) {
        err.println(message);
        return status;
    }
}
