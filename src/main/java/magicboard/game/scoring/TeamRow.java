package magicboard.game.scoring;

import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import magicboard.game.Name;

/** A team's standing. It scores the mean of its members who are present. */
public record TeamRow(Name name, int rank, int points, int players) {
    private record Total(Name team, int mean, int players) {}

    public static List<TeamRow> of(List<Score> scores) {
        Map<Name, IntSummaryStatistics> teams = new TreeMap<>(Comparator.comparing(Name::text));
        for (Score player : scores) {
            Name team = player.seat().team();
            if (team != null) {
                teams.computeIfAbsent(team, name -> new IntSummaryStatistics()).accept(player.points());
            }
        }
        Stream<Total> totals = teams.entrySet().stream().map(team -> {
            int players = (int) team.getValue().getCount();
            return new Total(team.getKey(), Points.quotient(team.getValue().getSum(), players), players);
        });
        return Ranked.rank(totals, Comparator.comparingInt(Total::mean).reversed()).stream()
                .map(row -> new TeamRow(
                        row.entry().team(),
                        row.rank(),
                        row.entry().mean(),
                        row.entry().players()))
                .toList();
    }
}
