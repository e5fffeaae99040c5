package magicboard.roster;

import com.google.common.base.CharMatcher;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** One line of text or row of a sheet, numbered from 1, with its cells as they were written. */
record Line(long number, List<String> cells) {
    private static final CharMatcher BLANK = CharMatcher.whitespace().or(CharMatcher.anyOf("\u200B\uFEFF\u001A"));
    private static final Pattern RULE = Pattern.compile("[-–—_=+:.,;*|\\s]*|```\\w*");
    private static final Pattern TOTAL =
            Pattern.compile("(?i)((grand |sub)?totals?|count(?=:| \\d)|合计|总计|共计|总人数)(?!\\p{L}).*|共 ?\\d+ ?[人名].*");

    static String trim(String text) {
        return BLANK.trimFrom(text);
    }

    /** The trimmed cell; empty if there is no such column. */
    String cell(int column) {
        return column >= 0 && column < cells.size() ? trim(cells.get(column)) : "";
    }

    List<String> filled() {
        return IntStream.range(0, cells.size())
                .mapToObj(this::cell)
                .filter(cell -> !cell.isEmpty())
                .toList();
    }

    /** False for a blank line, a rule or fence in Markdown, and a line of totals. */
    boolean hasContent() {
        List<String> filled = filled();
        return !filled.stream().allMatch(RULE.asMatchPredicate())
                && !TOTAL.matcher(filled.get(0)).matches();
    }
}
