package magicboard.daily;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import magicboard.game.Name;
import magicboard.store.DailyStore;
import magicboard.store.RoomSummary;

/** One day's ranking of all who have ended their try, under generated nicknames. */
public final class Leaderboard {
    private static final int ROWS = 50;

    public record Row(Name name, int rank, int points, int moves) {}

    private final Map<Integer, Integer> playersByPoints;
    private final List<RoomSummary> best;

    private Leaderboard(Map<Integer, Integer> playersByPoints, List<RoomSummary> best) {
        this.playersByPoints = playersByPoints;
        this.best = best;
    }

    static Leaderboard read(DailyStore store, String series) {
        return new Leaderboard(store.playersByPoints(series), store.best(series, ROWS));
    }

    List<Row> rows() {
        return best.stream().map(room -> row(requireNonNull(room.result()))).toList();
    }

    Row row(RoomSummary.DailyResult result) {
        return new Row(result.nickname(), 1 + playersAbove(result.points()), result.points(), result.moves());
    }

    int players() {
        return playersAbove(-1);
    }

    int solved() {
        return playersAbove(0);
    }

    private int playersAbove(int points) {
        return playersByPoints.entrySet().stream()
                .filter(bar -> bar.getKey() > points)
                .mapToInt(Map.Entry::getValue)
                .sum();
    }
}
