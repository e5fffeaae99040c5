package magicboard.game;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.CharMatcher;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** A typed name, team or title, tidied so that it is safe to show and fair to compare. */
public record Name(@JsonValue String text) {
    public static final int MAX_LENGTH = 60;

    private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}\\u0085]+");
    // Controls, direction marks, blank letters and broken surrogates. Joiners stay: some scripts and emoji need them.
    private static final Pattern UNSAFE =
            Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Cf}\\u115F\\u1160\\u3164\\uFFA0\\u2800&&[^\\u200C\\u200D]]");
    private static final Pattern INVISIBLE =
            Pattern.compile("[\\u200C\\u200D\\u034F\\u17B4\\u17B5\\u180B-\\u180F\\uFE00-\\uFE0F\\x{E0100}-\\x{E01EF}]");
    // Phones and word processors curl the plain one as it is typed.
    private static final CharMatcher APOSTROPHES = CharMatcher.anyOf("‘’ʼ");
    private static final Pattern NOTHING_TO_SEE = Pattern.compile("[\\p{M} ]*");

    /** For stored names, which are taken as they are. Use {@link #typed} for anything that a user supplies. */
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public Name {}

    /** Tidies what a user typed, or refuses it as empty or too long. */
    public static Name typed(String typed) {
        String safe = UNSAFE.matcher(tidySpaces(typed)).replaceAll("");
        Name name = new Name(Normalizer.normalize(tidySpaces(safe), Normalizer.Form.NFC));
        GameReason.NAME_EMPTY.refuseIf(NOTHING_TO_SEE.matcher(name.key()).matches());
        GameReason.NAME_TOO_LONG.refuseIf(name.length() > MAX_LENGTH, MAX_LENGTH);
        return name;
    }

    private static String tidySpaces(String text) {
        return SPACES.matcher(text).replaceAll(" ").strip();
    }

    /** Equal for names that differ only in case, width, composition, the shape of an apostrophe or invisible characters. */
    public String key() {
        String visible = tidySpaces(INVISIBLE.matcher(text).replaceAll(""));
        return Normalizer.normalize(APOSTROPHES.replaceFrom(visible, '\''), Normalizer.Form.NFKC)
                .toUpperCase(Locale.ROOT)
                .toLowerCase(Locale.ROOT);
    }

    /** The name for the nth person to bear it, such as "Sam (2)", cut to fit. */
    public Name numbered(int nth) {
        String suffix = " (" + nth + ")";
        int kept = Math.min(length(), MAX_LENGTH - suffix.length());
        return new Name(text.substring(0, text.offsetByCodePoints(0, kept)) + suffix);
    }

    private int length() {
        return text.codePointCount(0, text.length());
    }

    @Override
    public String toString() {
        return text;
    }
}
