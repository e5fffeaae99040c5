package magicboard.roster;

import static magicboard.roster.RosterReason.ROSTER_LINE_BREAK;
import static magicboard.roster.RosterReason.ROSTER_NAME_LOST;
import static magicboard.roster.RosterReason.ROSTER_NAME_MISSING;
import static magicboard.roster.RosterReason.ROSTER_NAME_TOO_LONG;

import java.util.regex.Pattern;
import magicboard.game.GameReason;
import magicboard.game.Name;
import magicboard.game.Pupil;
import magicboard.game.Refusal;

/** A pupil's name and team as found on a line, not yet checked. The team may be empty. */
record Entry(long line, String name, String team) {
    private static final Pattern LIST_MARK = Pattern.compile(
            "^(?:[(（#]?\\p{Nd}{1,12}(?:[.．)）、:]|\\h+[-–]|(?=[\\h\\p{IsHan}]))|[-–*](?=\\h)|[•·●▪◦\\uF0B7①-⑳])\\h*(?=\\p{L})");
    private static final Pattern TRAILER = Pattern.compile("(?:<[^<>@]{1,64}@[^<>]{1,255}>|[,;，；]{1,20})$");
    // A spreadsheet's error value, or what saving in a narrow encoding leaves of Chinese.
    private static final Pattern LOST = Pattern.compile("#(?:N/A|[A-Z/0]{3,8}[!?])|\\?[? ]{0,20}");
    private static final Pattern HAN = Pattern.compile("\\p{IsHan}+");

    /** Without the number or bullet before it, and the e-mail address or separator after it. */
    static String bare(String cell) {
        return Line.trim(
                TRAILER.matcher(LIST_MARK.matcher(cell).replaceFirst("")).replaceFirst(""));
    }

    static boolean isHan(String text) {
        return HAN.matcher(text).matches();
    }

    static String fullName(String given, String family) {
        return isHan(given) && isHan(family) ? family + given : Line.trim(given + " " + family);
    }

    Pupil pupil() {
        ROSTER_LINE_BREAK.refuseIf(name.lines().count() > 1, line);
        ROSTER_NAME_LOST.refuseIf(LOST.matcher(name).matches(), line, name);
        boolean noTeam =
                team.isEmpty() || team.equals("-") || LOST.matcher(team).matches();
        return new Pupil(checked(name), noTeam ? null : checked(team));
    }

    private Name checked(String text) {
        try {
            return Name.typed(text);
        } catch (Refusal refusal) {
            throw refusal.reason() == GameReason.NAME_TOO_LONG
                    ? ROSTER_NAME_TOO_LONG.refusal(line, Name.MAX_LENGTH)
                    : ROSTER_NAME_MISSING.refusal(line);
        }
    }
}
