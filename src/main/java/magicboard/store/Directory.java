package magicboard.store;

import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Jdbi;

/** Finds and lists rooms without replaying them. */
public final class Directory {
    public static final int PAGE = 100;

    public record Entry(String series, String hostHash, RoomSummary summary) {}

    private final Jdbi jdbi;

    public Directory(Database database) {
        this.jdbi = database.jdbi();
    }

    public Optional<Entry> find(String code) {
        return jdbi.withHandle(handle -> handle.select(
                        "SELECT series, host_hash, summary FROM rooms WHERE code = ?", code)
                .map((row, context) ->
                        new Entry(row.getString(1), row.getString(2), Encoding.readSummary(row.getString(3))))
                .findOne());
    }

    /** Hosted rooms, newest first. */
    public List<RoomSummary> lessons(int offset) {
        return strings(
                        "SELECT summary FROM rooms WHERE kind = 'LESSON' ORDER BY created_at DESC, id LIMIT ? OFFSET ?",
                        PAGE,
                        offset)
                .stream()
                .map(Encoding::readSummary)
                .toList();
    }

    /** The codes of a series, oldest first. */
    public List<String> series(String series) {
        return strings("SELECT code FROM rooms WHERE series = ? ORDER BY id", series);
    }

    /** The id of a series' latest room, or 0 if it has none. */
    public long lastRoomId(String series) {
        return jdbi.withHandle(
                handle -> handle.select("SELECT coalesce(max(id), 0) FROM rooms WHERE series = ?", series)
                        .mapTo(Long.class)
                        .one());
    }

    /** The code of the game that follows this hosted one in its series, past any that were deleted. */
    public Optional<String> nextGame(String code) {
        return strings("""
                SELECT later.code FROM rooms JOIN rooms later ON later.series = rooms.series AND later.id > rooms.id
                WHERE rooms.code = ? AND rooms.kind = 'LESSON' ORDER BY later.id LIMIT 1""", code).stream().findFirst();
    }

    /** The codes of practice rooms in which nothing has happened since then. */
    public List<String> idlePractice(long since) {
        return strings("""
                SELECT code FROM rooms WHERE kind = 'PRACTICE' AND created_at < ?
                AND NOT EXISTS (SELECT 1 FROM journal WHERE room_id = rooms.id AND written_at >= ?)""", since, since);
    }

    private List<String> strings(String sql, Object... args) {
        return jdbi.withHandle(
                handle -> handle.select(sql, args).mapTo(String.class).list());
    }
}
