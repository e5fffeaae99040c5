package magicboard.cli;

import com.google.common.base.CharMatcher;
import magicboard.server.BaseUrls;

/** Each returns an option's value, or fails the command with a line that names the option. */
final class OptionChecks {
    static final int LARGEST = 1_000_000_000;

    private OptionChecks() {}

    static int positive(String option, int value) {
        return within(option, value, 1, LARGEST);
    }

    static int within(String option, int value, int min, int max) {
        if (value < min || value > max) {
            throw CommandFailure.badOption(option + " must be from " + min + " to " + max + ".");
        }
        return value;
    }

    static String baseUrl(String option, String given) {
        String url = CharMatcher.is('/').trimTrailingFrom(given);
        if (!BaseUrls.isValid(url)) {
            throw CommandFailure.badOption(
                    option + " must be a scheme and a host with no path, such as https://board.example.org.");
        }
        return url;
    }
}
