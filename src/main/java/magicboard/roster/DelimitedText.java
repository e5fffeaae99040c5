package magicboard.roster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparingLong;
import static magicboard.roster.RosterReader.MAX_PUPILS;
import static magicboard.roster.RosterReason.ROSTER_NOT_TEXT;
import static magicboard.roster.RosterReason.ROSTER_NOT_UTF8;
import static magicboard.roster.RosterReason.ROSTER_OPEN_QUOTE;
import static magicboard.roster.RosterReason.ROSTER_TOO_MANY;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** Pasted text, CSV or TSV, taken with one of the separators that it might use. */
record DelimitedText(String text, char separator) {
    // The first wins a tie, so those that also occur within names come last.
    private static final String SEPARATORS = "\t;|；，,";
    // FastCSV can forgive this, or text after a closing quote, but not both.
    private static final Pattern SPACE_BEFORE_QUOTE = Pattern.compile("(?m)(?<=^|[" + SEPARATORS + "]) ++(?=\")");
    private static final Pattern ALIGNING_SPACES = Pattern.compile("\\h{2,}");
    private static final Pattern OTHER_FORMAT =
            Pattern.compile("(?i)\\s*(%PDF|\\{\\\\rtf|<(\\?xml|!doctype|html|table)|[\\[{]\\s*[{\"])");

    static Table read(byte[] bytes) {
        String text = SPACE_BEFORE_QUOTE.matcher(decode(bytes)).replaceAll("");
        List<DelimitedText> readings = SEPARATORS
                .chars()
                .mapToObj(separator -> new DelimitedText(text, (char) separator))
                .toList();
        DelimitedText aligned = new DelimitedText(ALIGNING_SPACES.matcher(text).replaceAll("\t"), '\t');
        try {
            // A header shows the separator best. Under a header of one column, a comma is part of the name.
            return Stream.concat(readings.stream(), Stream.of(aligned))
                    .filter(reading -> reading.headings() > 0)
                    .max(comparingLong(DelimitedText::headings))
                    .or(() -> readings.stream().max(comparingLong(DelimitedText::splitLines)))
                    .orElseThrow()
                    .table();
        } catch (CsvParseException e) {
            // With quotes forgiven, only a line of many thousands of cells fails.
            throw ROSTER_TOO_MANY.refusal(MAX_PUPILS);
        }
    }

    private static String decode(byte[] bytes) {
        try (BOMInputStream in = BOMInputStream.builder()
                .setByteArray(bytes)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get()) {
            Charset charset = in.hasBOM() ? Charset.forName(in.getBOMCharsetName()) : UTF_8;
            String text = new String(in.readAllBytes(), charset);
            ROSTER_NOT_TEXT.refuseIf(
                    text.indexOf('\0') >= 0 || OTHER_FORMAT.matcher(text).lookingAt());
            int undecoded = text.indexOf('\uFFFD');
            ROSTER_NOT_UTF8.refuseIf(
                    undecoded >= 0, text.substring(0, undecoded + 1).lines().count());
            return text;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private long headings() {
        return Header.find(top()).map(header -> header.columns().size()).orElse(0);
    }

    private long splitLines() {
        return top().lines().stream().filter(line -> line.cells().size() > 1).count();
    }

    private Table top() {
        return Table.of(lines(true).limit(MAX_PUPILS).filter(Line::hasContent).limit(Header.LINES_SEARCHED), false);
    }

    private Table table() {
        try {
            return Table.of(lines(false), separator == ',');
        } catch (CsvParseException e) {
            // An open quote swallows the rest of the text, so it is in the last record.
            throw ROSTER_OPEN_QUOTE.refusal(
                    lines(true).mapToLong(Line::number).max().orElse(1));
        }
    }

    // Typed lists have text after a closing quote, as in "Sam" Lee, and no other option of the reader lets that pass.
    @SuppressWarnings("removal")
    private Stream<Line> lines(boolean forgiveOpenQuote) {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .allowExtraCharsAfterClosingQuote(true)
                .allowUnclosedQuote(forgiveOpenQuote)
                .ofCsvRecord(text)
                .stream()
                .map(record -> new Line(record.getStartingLineNumber(), record.getFields()));
    }
}
