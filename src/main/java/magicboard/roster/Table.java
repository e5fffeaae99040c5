package magicboard.roster;

import static magicboard.roster.RosterReader.MAX_PUPILS;
import static magicboard.roster.RosterReason.ROSTER_TOO_MANY;

import java.util.List;
import java.util.stream.Stream;

/**
 * The lines that have content, whatever kind of file they came from.
 *
 * @param splitAtCommas a border between two cells may then be a comma within a name
 */
record Table(List<Line> lines, boolean splitAtCommas) {
    // Leaves room for titles, and for a header on every printed page.
    private static final int MAX_LINES = MAX_PUPILS + 500;

    static Table of(Stream<Line> lines, boolean splitAtCommas) {
        List<Line> kept = lines.filter(Line::hasContent).limit(MAX_LINES + 1).toList();
        ROSTER_TOO_MANY.refuseIf(kept.size() > MAX_LINES, MAX_PUPILS);
        return new Table(kept, splitAtCommas);
    }
}
