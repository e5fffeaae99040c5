package magicboard.protocol;

import java.text.Normalizer;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.regex.Pattern;

/** The eight digits by which people find a room. */
public final class RoomCode {
    private static final Pattern SEPARATORS = Pattern.compile("[\\s\\p{Z}\\p{Pd}\\u2212\\u30FC]");
    private static final Pattern DIGITS = Pattern.compile("[0-9]{8}");

    private RoomCode() {}

    /** Never begins with a zero, which a spreadsheet would drop. */
    public static String draw(RandomGenerator random) {
        return Integer.toString(random.nextInt(10_000_000, 100_000_000));
    }

    /** Reads a code as people type it: in groups, with a dash, or in full-width digits. */
    public static Optional<String> parse(String typed) {
        return Optional.of(digits(typed)).filter(DIGITS.asMatchPredicate());
    }

    /** A typed number, such as a code or a PIN, in plain digits with nothing between them. */
    public static String digits(String typed) {
        return SEPARATORS
                .matcher(Normalizer.normalize(typed, Normalizer.Form.NFKC))
                .replaceAll("");
    }
}
