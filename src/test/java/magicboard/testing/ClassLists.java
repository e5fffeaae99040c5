package magicboard.testing;

import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Class lists of any length. */
public final class ClassLists {
    private ClassLists() {}

    public static String of(String prefix, int pupils) {
        return IntStream.range(0, pupils).mapToObj(i -> prefix + " " + i).collect(Collectors.joining("\n"));
    }
}
