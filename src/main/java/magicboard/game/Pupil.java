package magicboard.game;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One line of a class list. */
public record Pupil(Name name, @Nullable Name team) {
    /** Spells each team as the list first does. */
    public static List<Pupil> withOneSpellingOfEachTeam(List<Pupil> pupils) {
        Map<String, Name> teams = new HashMap<>();
        return pupils.stream()
                .map(pupil -> {
                    Name team = pupil.team();
                    return team == null
                            ? pupil
                            : new Pupil(pupil.name(), teams.computeIfAbsent(team.key(), key -> team));
                })
                .toList();
    }
}
