package magicboard.roster;

import static magicboard.roster.RosterReason.ROSTER_UNCLEAR_COLUMNS;

import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads a list with no header, where only the cells can tell what a column is. */
final class BareList {
    private static final int COLUMNS_SEARCHED = 50;
    private static final double SHARED_BY_TEAMS = 0.8;
    private static final double SHARED_BY_SURNAMES = 0.5;
    private static final Pattern TITLE = Pattern.compile(
            "(?i)^(sep=|# )|[:：]$|^(class|year|grade|period|form) \\d|\\b(roster|register|(class|name|student) list)\\b|名单|名册|[\\d一二三四五六七八九十)）]班$");
    private static final Pattern HAN_NAMES = Pattern.compile("\\p{IsHan}{2,4}(?:\\h++\\p{IsHan}{2,4}+){2,}+");
    private static final Pattern LEADING_AND = Pattern.compile("^(and|&) ");

    private BareList() {}

    static List<Entry> entries(Table table) {
        List<Line> lines = withoutTitle(table.lines());
        if (lines.size() == 1) {
            return inOneLine(lines.get(0));
        }
        List<Column> filled = IntStream.range(0, COLUMNS_SEARCHED)
                .mapToObj(index -> Column.of(lines, index))
                .filter(column -> !column.values().isEmpty())
                .toList();
        // A list of nothing but ids is a way to keep names off the server.
        List<Column> names = new ArrayList<>(
                filled.size() == 1
                        ? filled
                        : filled.stream().filter(Column::holdsWords).toList());
        int team = names.size() > 1 ? removeTeam(names) : -1;
        if (!lines.isEmpty() && !(names.size() == 1 || areNameParts(names, lines))) {
            Line widest = lines.stream()
                    .filter(line -> line.filled().size() > 1)
                    .findFirst()
                    .orElse(lines.get(0));
            throw ROSTER_UNCLEAR_COLUMNS.refusal(widest.number());
        }
        return lines.stream()
                .flatMap(line ->
                        listed(name(line, names, table)).map(name -> new Entry(line.number(), name, line.cell(team))))
                .limit(RosterReader.MAX_PUPILS + 1)
                .toList();
    }

    /** A title is known by its words, or by standing alone, a blank line above a table. */
    private static List<Line> withoutTitle(List<Line> all) {
        List<Line> lines = all.stream()
                .dropWhile(line -> TITLE.matcher(line.filled().get(0)).find())
                .toList();
        boolean standsAlone = lines.size() > 2
                && lines.get(0).filled().size() == 1
                && lines.get(1).number() > lines.get(0).number() + 1
                && lines.get(2).number() == lines.get(1).number() + 1
                && lines.stream().skip(1).allMatch(line -> line.filled().size() > 1);
        return standsAlone ? lines.subList(1, lines.size()) : lines;
    }

    private static List<Entry> inOneLine(Line line) {
        List<String> cells = line.filled();
        List<String> names = cells.size() == 1
                ? cells
                : cells.stream().filter(cell -> !Column.isDetail(cell)).toList();
        // "Morgan, Taylor" is one pupil or two.
        ROSTER_UNCLEAR_COLUMNS.refuseIf(
                names.size() == 2 && !names.stream().allMatch(Column::isFullName), line.number());
        return names.stream()
                .flatMap(cell -> listed(Entry.bare(LEADING_AND.matcher(cell).replaceFirst(""))))
                .map(name -> new Entry(line.number(), name, ""))
                .toList();
    }

    /** Chinese lists run on within a line, with 、 or spaces between the names. */
    private static Stream<String> listed(String cell) {
        Splitter splitter = HAN_NAMES.matcher(cell).matches() ? Splitter.onPattern("\\h") : Splitter.on('、');
        return cell.isEmpty()
                ? Stream.of(cell)
                : splitter.trimResults().omitEmptyStrings().splitToStream(cell);
    }

    /** Takes the team's column out of the candidates and returns its index, or -1 if there is none. */
    private static int removeTeam(List<Column> candidates) {
        Column last = candidates.get(candidates.size() - 1);
        Column team =
                candidates.stream().filter(Column::holdsTeamWords).findFirst().orElse(last);
        if (!team.holdsTeamWords() && team.shared() < SHARED_BY_TEAMS) {
            return -1;
        }
        candidates.remove(team);
        return team.index();
    }

    private static boolean areNameParts(List<Column> columns, List<Line> lines) {
        if (columns.size() != 2) {
            return false;
        }
        Column second = columns.get(1);
        List<Line> split = lines.stream()
                .filter(line -> !line.cell(second.index()).isEmpty())
                .toList();
        Column first = Column.of(split, columns.get(0).index());
        boolean chinese = first.values().stream().allMatch(Entry::isHan);
        return !first.holdsFullNames()
                && second.shared() <= SHARED_BY_SURNAMES
                && (chinese || first.shared() < SHARED_BY_TEAMS);
    }

    // Nothing says which part is the family name, so the parts keep their order, and "Lovelace, Ada" its comma.
    private static String name(Line line, List<Column> parts, Table table) {
        String first = Entry.bare(line.cell(parts.get(0).index()));
        int secondIndex = parts.size() > 1 ? parts.get(1).index() : -1;
        String second = Entry.bare(line.cell(secondIndex));
        if (first.isEmpty() || second.isEmpty() || (Entry.isHan(first) && Entry.isHan(second))) {
            return first + second;
        }
        boolean typedComma =
                table.splitAtCommas() && line.cells().get(secondIndex).startsWith(" ");
        return first + (typedComma ? ", " : " ") + second;
    }
}
