package magicboard.roster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.util.List;
import magicboard.game.Refusal;

/** Short forms for what the reader gives. */
final class Rosters {
    private Rosters() {}

    /** Each pupil as "name" or "name/team". */
    static List<String> read(byte[] bytes) {
        return RosterReader.read(bytes).stream()
                .map(pupil -> pupil.name() + (pupil.team() == null ? "" : "/" + pupil.team()))
                .toList();
    }

    static List<String> read(String text) {
        return read(text.getBytes(UTF_8));
    }

    static Refusal refusal(byte[] bytes) {
        return assertThatExceptionOfType(Refusal.class)
                .isThrownBy(() -> RosterReader.read(bytes))
                .actual();
    }

    static Refusal refusal(String text) {
        return refusal(text.getBytes(UTF_8));
    }
}
