package magicboard.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import magicboard.game.Name;
import org.jspecify.annotations.Nullable;

/** CSV that Excel opens correctly, and in which a name stays text. */
public final class Spreadsheet {
    // Without it, Excel reads the file in the system's legacy encoding.
    private static final String BYTE_ORDER_MARK = "\uFEFF";
    // Also after a semicolon, which is where Excel splits cells in much of Europe.
    private static final Pattern FORMULA = Pattern.compile("(^|;)(?=[ \"]*[-=+@＝＋－＠])");
    // Would become a date or a rounded number, or lose its zeros. Short plain numbers, such as teams, come to no harm.
    private static final Pattern NUMBER_LIKE = Pattern.compile("(?![1-9]\\d{0,9}$)[\\d(.$][-\\d ./:,eE%()]*");

    private Spreadsheet() {}

    public static byte[] of(List<@Nullable Object> header, Stream<List<@Nullable Object>> rows) {
        StringWriter text = new StringWriter();
        text.write(BYTE_ORDER_MARK);
        try (CsvWriter csv = CsvWriter.builder().build(text)) {
            Stream.concat(Stream.of(header), rows)
                    .forEach(row ->
                            csv.writeRecord(row.stream().map(Spreadsheet::cell).toList()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString().getBytes(UTF_8);
    }

    private static String cell(@Nullable Object value) {
        if (value instanceof Name name) {
            return NUMBER_LIKE.matcher(name.text()).matches()
                    ? "'" + name
                    : FORMULA.matcher(name.text()).replaceAll("$1'");
        }
        return Objects.toString(value, "");
    }
}
