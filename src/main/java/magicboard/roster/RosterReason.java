package magicboard.roster;

import static magicboard.game.ErrorCode.BAD_REQUEST;
import static magicboard.game.ErrorCode.TOO_LARGE;

import magicboard.game.ErrorCode;
import magicboard.game.Reason;

/** Why a class list cannot be read. A line is a row, in a workbook. */
enum RosterReason implements Reason {
    ROSTER_EMPTY(BAD_REQUEST, "No names were found. Put one name on each line."),
    ROSTER_NOT_UTF8(
            BAD_REQUEST, "Line {0} is not UTF-8 text. Save the file as CSV UTF-8 or .xlsx, or paste the names."),
    ROSTER_NOT_TEXT(BAD_REQUEST, "This is not UTF-8 text or an .xlsx workbook. Save it as one, or paste the names."),
    ROSTER_OLD_XLS(
            BAD_REQUEST,
            "This is an old Office file (.xls, .doc) or has a password. Save it as .xlsx without one, or paste the names."),
    ROSTER_BAD_XLSX(
            BAD_REQUEST, "This file is damaged or is not an .xlsx workbook. Save it as .xlsx, or paste the names."),
    ROSTER_SEVERAL_SHEETS(
            BAD_REQUEST, "The sheets \"{0}\" and \"{1}\" could each be the class list. Keep one, or paste the names."),
    ROSTER_OPEN_QUOTE(BAD_REQUEST, "A quotation mark on or after line {0} is never closed. Close it or remove it."),
    ROSTER_UNCLEAR_COLUMNS(
            BAD_REQUEST,
            "It is not clear what the columns of line {0} are. Put one pupil on each line, under a header such as"
                    + " \"Name\", \"Name, Team\" or \"First name, Last name\"."),
    ROSTER_NO_NAME_COLUMN(BAD_REQUEST, "The header on line {0} has no name column. Call one column \"Name\"."),
    ROSTER_REPEATED_COLUMN(BAD_REQUEST, "Line {0} has more than one column like \"{1}\". Keep one of them."),
    ROSTER_LATE_HEADER(BAD_REQUEST, "Line {0} looks like a header inside the list. Keep one header, above all names."),
    ROSTER_EXTRA_CELLS(
            BAD_REQUEST, "Line {0} has more cells than the header. Put a name that has a comma in quotation marks."),
    ROSTER_NAME_MISSING(BAD_REQUEST, "Line {0} has no name. Add the name, or remove the line."),
    ROSTER_NAME_LOST(BAD_REQUEST, "Line {0} has \"{1}\" in place of a name. Type it again, and save as .xlsx."),
    ROSTER_LINE_BREAK(
            BAD_REQUEST, "The name on line {0} runs over several lines. Put each name on one line of its own."),
    ROSTER_NAME_TOO_LONG(
            BAD_REQUEST,
            "A name or team on line {0} has more than {1} characters. Shorten it, or put one name on each line."),
    ROSTER_TOO_MANY(TOO_LARGE, "A class list has at most {0} pupils. Split it between rooms."),
    ROSTER_XLSX_TOO_LARGE(
            TOO_LARGE,
            "This workbook unpacks to more than {0} MiB, or has too many sheets, cells or formulas. Copy the names"
                    + " into a new one, or paste them.");

    private final ErrorCode code;
    private final String template;

    RosterReason(ErrorCode code, String template) {
        this.code = code;
        this.template = template;
    }

    @Override
    public ErrorCode code() {
        return code;
    }

    @Override
    public String template() {
        return template;
    }
}
