package magicboard.cli;

import java.util.List;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** picocli takes a flag for the opposite of its default, so a flag and its variable together would switch it off. */
final class FlagsMeanTrue implements IModelTransformer {
    @Override
    public CommandSpec transform(CommandSpec command) {
        for (OptionSpec option : List.copyOf(command.options())) {
            if (option.typeInfo().isBoolean() && !option.usageHelp() && !option.versionHelp()) {
                command.remove(option);
                command.addOption(option.toBuilder()
                        .arity("0..1")
                        .fallbackValue("true")
                        .paramLabel("true|false")
                        .build());
            }
        }
        return command;
    }
}
