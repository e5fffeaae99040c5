package magicboard;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import magicboard.game.Reason;
import magicboard.protocol.Problem;
import org.junit.jupiter.api.Test;

class RefusalCatalogueTest {
    private static final Pattern ENTRY = Pattern.compile("(?m)^  (\\w+):\\s+\"(.*\\p{IsHan}.*)\",$");
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\d}");

    private static Set<String> placeholders(String template) {
        return PLACEHOLDER
                .matcher(template)
                .results()
                .map(found -> found.group())
                .collect(Collectors.toSet());
    }

    @Test
    void everyReasonAndNothingElseHasItsChineseWithTheSameValues() throws IOException {
        Map<String, Set<String>> english = ArchitectureTest.CLASSES.stream()
                .filter(type -> type.isEnum() && type.isAssignableTo(Reason.class))
                .flatMap(type -> Stream.of(type.reflect().getEnumConstants()))
                .map(Reason.class::cast)
                .collect(Collectors.toMap(Problem::nameOf, reason -> placeholders(reason.template())));
        Map<String, Set<String>> chinese = ENTRY.matcher(Files.readString(Path.of("web/messages/refusals.js")))
                .results()
                .collect(Collectors.toMap(entry -> entry.group(1), entry -> placeholders(entry.group(2))));

        assertThat(chinese).isNotEmpty().containsExactlyInAnyOrderEntriesOf(english);
    }
}
