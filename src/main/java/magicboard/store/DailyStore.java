package magicboard.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import magicboard.puzzle.Board;
import magicboard.puzzle.Deal;
import org.jdbi.v3.core.Jdbi;

/** Each day's deal, and the results of the rooms in which it was played. A day's rooms form one series. */
public final class DailyStore {
    private final Jdbi jdbi;

    public DailyStore(Database database) {
        this.jdbi = database.jdbi();
    }

    public Optional<Deal> deal(LocalDate day) {
        return jdbi.withHandle(
                handle -> handle.select("SELECT start, goal FROM daily_deals WHERE day = ?", day.toString())
                        .map((row, context) -> deal(row))
                        .findOne());
    }

    /** The first deal offered for a day is the one that is kept. */
    public Deal keepFirst(LocalDate day, Deal deal) {
        jdbi.useHandle(handle -> handle.execute(
                "INSERT INTO daily_deals (day, start, goal) VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
                day.toString(),
                deal.start().toString(),
                deal.goal().toString()));
        return deal(day).orElseThrow();
    }

    /** Newest first. */
    public List<Map.Entry<LocalDate, Deal>> latest(int days) {
        return jdbi.withHandle(handle -> handle.select(
                        "SELECT day, start, goal FROM daily_deals ORDER BY day DESC LIMIT ?", days)
                .map((row, context) -> Map.entry(LocalDate.parse(row.getString("day")), deal(row)))
                .list());
    }

    private static Deal deal(ResultSet row) throws SQLException {
        return new Deal(Board.parse(row.getString("start")), Board.parse(row.getString("goal")));
    }

    public Optional<RoomSummary> roomOf(String series, String owner) {
        return summaries(
                        "SELECT summary FROM rooms WHERE kind = 'DAILY' AND series = ? AND host_hash = ?",
                        series,
                        owner)
                .stream()
                .findFirst();
    }

    /** Best first, and of equals the one who began first. */
    public List<RoomSummary> best(String series, int limit) {
        return summaries(
                "SELECT summary FROM rooms WHERE series = ? AND points IS NOT NULL ORDER BY points DESC, created_at LIMIT ?",
                series,
                limit);
    }

    /** How many players ended with each number of points. */
    public Map<Integer, Integer> playersByPoints(String series) {
        return jdbi.withHandle(handle -> handle.select(
                        "SELECT points, COUNT(*) FROM rooms WHERE series = ? AND points IS NOT NULL GROUP BY points",
                        series)
                .map((row, context) -> Map.entry(row.getInt(1), row.getInt(2)))
                .collectToMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    private List<RoomSummary> summaries(String sql, Object... args) {
        return jdbi.withHandle(handle -> handle.select(sql, args)
                .mapTo(String.class)
                .map(Encoding::readSummary)
                .list());
    }
}
