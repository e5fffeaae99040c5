package magicboard.roster;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** The filled cells of a column that has no heading, and what they look like. */
record Column(int index, List<String> values) {
    // Numbers, ids, dates, e-mail addresses, bullets, grades and genders.
    private static final Pattern DETAIL = Pattern.compile(
            "(?is)\\P{L}*|[a-z]{0,3}[-_]?\\d[\\w./:-]*|[^@\\s]++@\\S+|[a-z][+-]?|male|female|true|false|yes|no|男|女");
    private static final Pattern TEAM_WORD = Pattern.compile(
            "(?i)(team|group|table|house)\\b.*|.* (team|group|house)|.*[组队組隊]|red|blue|green|yellow|orange|purple|[红蓝绿]");
    private static final Pattern FULL_NAME = Pattern.compile("\\S++\\s.+|\\p{IsHan}{2,}");

    static Column of(List<Line> lines, int index) {
        return new Column(
                index,
                lines.stream()
                        .map(line -> Entry.bare(line.cell(index)))
                        .filter(cell -> !cell.isEmpty())
                        .toList());
    }

    static boolean isDetail(String cell) {
        return DETAIL.matcher(cell).matches();
    }

    static boolean isFullName(String cell) {
        return FULL_NAME.matcher(cell).matches();
    }

    boolean holdsWords() {
        return !values.isEmpty() && !mostly(Column::isDetail);
    }

    boolean holdsFullNames() {
        return mostly(Column::isFullName);
    }

    boolean holdsTeamWords() {
        return mostly(TEAM_WORD.asMatchPredicate());
    }

    private boolean mostly(Predicate<String> test) {
        return values.stream().filter(test).count() * 2 > values.size();
    }

    /** The share of cells whose value is also another's: near 1 for teams, near 0 for surnames. */
    double shared() {
        long repeated =
                values.stream()
                        .collect(groupingBy(value -> value.toLowerCase(Locale.ROOT), counting()))
                        .values()
                        .stream()
                        .filter(count -> count > 1)
                        .mapToLong(Long::longValue)
                        .sum();
        return (double) repeated / values.size();
    }
}
