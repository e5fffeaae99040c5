package magicboard.roster;

import static magicboard.roster.Heading.FAMILY;
import static magicboard.roster.Heading.GIVEN;
import static magicboard.roster.Heading.GROUP;
import static magicboard.roster.Heading.NAME;
import static magicboard.roster.Heading.PERSON;
import static magicboard.roster.Heading.TEAM;
import static magicboard.roster.RosterReason.ROSTER_EXTRA_CELLS;
import static magicboard.roster.RosterReason.ROSTER_LATE_HEADER;
import static magicboard.roster.RosterReason.ROSTER_NO_NAME_COLUMN;
import static magicboard.roster.RosterReason.ROSTER_REPEATED_COLUMN;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A line of headings, and the reading of the lines under it. */
record Header(Line line, Map<Heading, List<Integer>> columns) {
    static final int LINES_SEARCHED = 30;

    // More lines than this above a lone heading are likelier to be pupils than a title.
    private static final int MAX_TITLE_LINES = 4;

    /** The line near the top with the most headings. A title such as "Students" gives way to the line under it. */
    static Optional<Header> find(Table table) {
        return table.lines().stream()
                .limit(LINES_SEARCHED)
                .map(Header::of)
                .filter(header -> header.isPlausible(table.lines().get(0)))
                .reduce((best, next) -> next.outranks(best) ? next : best);
    }

    private static Header of(Line line) {
        Map<Heading, List<Integer>> columns = new EnumMap<>(Heading.class);
        for (int i = 0; i < line.cells().size(); i++) {
            int column = i;
            Heading.of(line.cell(column))
                    .ifPresent(heading -> columns.computeIfAbsent(heading, key -> new ArrayList<>())
                            .add(column));
        }
        return new Header(line, columns);
    }

    // Last, Child and House are surnames too, so one such word among other cells counts only on the first line.
    private boolean isPlausible(Line first) {
        if (columns.size() != 1) {
            return columns.size() > 1;
        }
        boolean alone = line.filled().size() == 1;
        return columns.containsKey(NAME) || (alone && hasNames()) || line.equals(first);
    }

    private boolean outranks(Header above) {
        return columns.size() > above.columns.size()
                || (columns.size() == above.columns.size()
                        && columns.containsKey(NAME)
                        && !above.columns.containsKey(NAME));
    }

    boolean hasNames() {
        return Stream.of(NAME, PERSON, GIVEN, FAMILY).anyMatch(columns::containsKey);
    }

    List<Entry> entries(Table table) {
        int index = table.lines().indexOf(line);
        ROSTER_NO_NAME_COLUMN.refuseIf(!hasNames(), line.number());
        ROSTER_LATE_HEADER.refuseIf(hasPupilsAbove(table.lines().subList(0, index)), line.number());
        List<Entry> entries = new ArrayList<>();
        for (Line row : table.lines().subList(index + 1, table.lines().size())) {
            String name = name(row);
            if (repeatsHeader(row) || (name.isEmpty() && hasNoWords(row))) {
                continue;
            }
            ROSTER_EXTRA_CELLS.refuseIf(table.splitAtCommas() && overflows(row), row.number());
            entries.add(new Entry(row.number(), name, row.cell(column(TEAM, GROUP))));
        }
        return entries;
    }

    private boolean hasPupilsAbove(List<Line> above) {
        int width = line.filled().size();
        return above.stream().filter(row -> row.filled().size() == width).count() > MAX_TITLE_LINES;
    }

    private boolean repeatsHeader(Line row) {
        return columns.values().stream()
                .flatMap(List::stream)
                .allMatch(column -> row.cell(column).equalsIgnoreCase(line.cell(column)));
    }

    // A register's spare rows are often numbered in advance.
    private static boolean hasNoWords(Line row) {
        return row.filled().stream().flatMapToInt(String::codePoints).noneMatch(Character::isLetter);
    }

    private boolean overflows(Line row) {
        return row.cells().stream().skip(line.cells().size()).anyMatch(cell -> !cell.isBlank());
    }

    private String name(Line row) {
        if (columns.containsKey(GIVEN) && columns.containsKey(FAMILY)) {
            String joined = Entry.fullName(part(row, GIVEN), part(row, FAMILY));
            return joined.isEmpty() ? part(row, NAME) : joined;
        }
        // Beside one part of a name, "Name" is either the whole of it or the other part.
        String name = part(row, NAME, PERSON);
        String given = part(row, GIVEN);
        String family = part(row, FAMILY);
        if (includes(name, given + family)) {
            return name;
        }
        return given.isEmpty() ? Entry.fullName(name, family) : Entry.fullName(given, name);
    }

    private static boolean includes(String name, String part) {
        return part.isEmpty()
                || (Entry.isHan(name) && name.contains(part))
                || name.startsWith(part + " ")
                || name.startsWith(part + ",")
                || name.endsWith(" " + part);
    }

    private String part(Line row, Heading... preferred) {
        return Entry.bare(row.cell(column(preferred)));
    }

    /** The column under the first of these headings that is present, or -1. */
    private int column(Heading... preferred) {
        for (Heading heading : preferred) {
            List<Integer> found = columns.get(heading);
            if (found != null) {
                ROSTER_REPEATED_COLUMN.refuseIf(found.size() > 1, line.number(), line.cell(found.get(0)));
                return found.get(0);
            }
        }
        return -1;
    }
}
