package magicboard.cli;

import com.google.common.base.Strings;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Takes {@code --public-url} from {@code MAGICBOARD_PUBLIC_URL}, and so on, when the option is not given. */
final class EnvironmentDefaults implements CommandLine.IDefaultValueProvider {
    @Override
    public @Nullable String defaultValue(ArgSpec argument) {
        if (!(argument instanceof OptionSpec option) || option.usageHelp() || option.versionHelp()) {
            return null;
        }
        return Strings.emptyToNull(System.getenv(variable(option)));
    }

    static String variable(OptionSpec option) {
        return "MAGICBOARD_"
                + option.longestName()
                        .substring("--".length())
                        .replace('-', '_')
                        .toUpperCase(Locale.ROOT);
    }
}
