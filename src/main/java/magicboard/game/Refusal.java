package magicboard.game;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A request that was turned down and changed nothing. It is an answer, not a fault, so it has no stack trace. */
public final class Refusal extends RuntimeException {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\d)}");

    private final Reason reason;
    private final List<String> args;

    Refusal(Reason reason, List<String> args) {
        super(fill(reason.template(), args), null, false, false);
        this.reason = reason;
        this.args = args;
    }

    private static String fill(String template, List<String> args) {
        return PLACEHOLDER
                .matcher(template)
                .replaceAll(found -> Matcher.quoteReplacement(args.get(Integer.parseInt(found.group(1)))));
    }

    public Reason reason() {
        return reason;
    }

    public List<String> args() {
        return args;
    }

    @Override
    public String getMessage() {
        return requireNonNull(super.getMessage());
    }
}
