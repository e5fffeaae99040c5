package magicboard.report;

import com.google.common.collect.ImmutableMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Results as a spreadsheet: a row for each pupil, and a group of columns for each round. */
public final class ResultsSheet {
    private static final ImmutableMap<String, Function<Results.Mark, @Nullable Object>> ROUND_COLUMNS = ImmutableMap.of(
            "points", Results.Mark::points,
            "solved", mark -> mark.solved() ? "yes" : "no",
            "moves", Results.Mark::moves,
            "par", mark -> mark.puzzle().par(),
            "hints", Results.Mark::hints,
            "start", mark -> mark.puzzle().start(),
            "goal", mark -> mark.puzzle().goal(),
            "line", Results.Mark::line,
            "solution", mark -> mark.puzzle().solution());

    private ResultsSheet() {}

    public static byte[] of(Results results) {
        List<@Nullable Object> header =
                new ArrayList<>(List.of("Rank", "Name", "Nickname", "Team", "Present", "Points"));
        for (Results.RoundHeading round : results.rounds()) {
            String title = "Round " + round.round() + (round.voided() ? " (void) " : " ");
            ROUND_COLUMNS.keySet().forEach(column -> header.add(title + column));
        }
        return Spreadsheet.of(header, results.players().stream().map(player -> row(results, player)));
    }

    private static List<@Nullable Object> row(Results results, Results.Player player) {
        // An absent pupil has no mark, which is not the same as a mark of 0.
        List<@Nullable Object> row = new ArrayList<>(Arrays.asList(
                player.rank(),
                player.name(),
                player.nickname(),
                player.team(),
                player.absent() ? "no" : "yes",
                player.absent() ? null : player.points()));
        Map<Integer, Results.Mark> marks =
                player.rounds().stream().collect(Collectors.toMap(Results.Mark::round, mark -> mark));
        for (Results.RoundHeading round : results.rounds()) {
            Results.Mark mark = marks.get(round.round());
            ROUND_COLUMNS.values().forEach(column -> row.add(mark == null ? null : column.apply(mark)));
        }
        return row;
    }
}
