package magicboard.store;

import com.google.common.base.Throwables;
import java.security.SecureRandom;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import magicboard.game.Game;
import magicboard.game.RoomEvent;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.jdbi.v3.core.statement.PreparedBatch;
import org.jdbi.v3.core.statement.UnableToExecuteStatementException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.sqlite.SQLiteErrorCode;

/** The journal in a database. One instance stands for one run of a server, and one thread commits through it. */
public final class SqlJournal implements Journal {
    private static final Logger log = LoggerFactory.getLogger(SqlJournal.class);

    private final Database database;
    private final Jdbi jdbi;
    private final long runId = new SecureRandom().nextLong();

    public SqlJournal(Database database) {
        this.database = database;
        this.jdbi = database.jdbi();
    }

    @Override
    public Set<Long> commit(List<Append> appends, long now) {
        try {
            jdbi.useTransaction(handle -> {
                beat(handle, now);
                write(handle, appends, now);
            });
            return Set.of();
        } catch (UnableToExecuteStatementException e) {
            if (!isConstraintViolation(e)) {
                throw e;
            }
            return jdbi.inTransaction(handle -> writeEachApart(handle, appends, now));
        }
    }

    private static boolean isConstraintViolation(JdbiException e) {
        return e.getCause() instanceof SQLException cause
                && cause.getErrorCode() == SQLiteErrorCode.SQLITE_CONSTRAINT.code;
    }

    private Set<Long> writeEachApart(Handle handle, List<Append> appends, long now) {
        beat(handle, now);
        Set<Long> rejected = new HashSet<>();
        for (Append append : appends) {
            handle.savepoint("room");
            try {
                write(handle, List.of(append), now);
                handle.releaseSavepoint("room");
            } catch (UnableToExecuteStatementException e) {
                if (!isConstraintViolation(e)) {
                    throw e;
                }
                log.warn(
                        "The database turned down the events of room {}: {}",
                        append.roomId(),
                        Throwables.getRootCause(e).getMessage());
                handle.rollbackToSavepoint("room");
                rejected.add(append.roomId());
            }
        }
        return rejected;
    }

    private void beat(Handle handle, long now) {
        handle.execute(
                "INSERT INTO runs (id, heartbeat_at) VALUES (?, ?) ON CONFLICT (id) DO UPDATE SET heartbeat_at = excluded.heartbeat_at",
                runId,
                now);
    }

    private void write(Handle handle, List<Append> appends, long now) {
        try (PreparedBatch rows = handle.prepareBatch(
                "INSERT INTO journal (room_id, position, run_id, written_at, events) VALUES (?, ?, ?, ?, ?)")) {
            for (Append append : appends) {
                RoomSummary summary = append.summary();
                if (summary != null) {
                    writeSummary(handle, append, summary);
                }
                rows.add(append.roomId(), append.position(), runId, now, Encoding.write(append.events()));
            }
            rows.execute();
        }
    }

    private static void writeSummary(Handle handle, Append append, RoomSummary summary) {
        String json = Encoding.write(summary);
        if (append.events().get(0) instanceof RoomEvent.Opened opened) {
            handle.execute(
                    "INSERT INTO rooms (id, code, series, kind, host_hash, created_at, summary) VALUES (?, ?, ?, ?, ?, ?, ?)",
                    append.roomId(),
                    opened.code(),
                    opened.series(),
                    summary.kind().name(),
                    opened.hostHash(),
                    opened.at(),
                    json);
        } else {
            RoomSummary.DailyResult result = summary.result();
            handle.createUpdate("UPDATE rooms SET summary = ?, points = ? WHERE id = ?")
                    .bind(0, json)
                    .bind(1, result == null ? null : Integer.valueOf(result.points()))
                    .bind(2, append.roomId())
                    .execute();
        }
    }

    @Override
    public Optional<Replayed> replay(String code) {
        return jdbi.withHandle(handle -> roomId(handle, code).map(id -> {
            Replay replay = new Replay(code);
            handle.select("SELECT position, run_id, events FROM journal WHERE room_id = ? ORDER BY position", id)
                    .map((row, context) -> new Replay.Row(row.getInt(1), row.getLong(2), row.getString(3)))
                    .forEach(replay::add);
            Game game = replay.game();
            return new Replayed(
                    id, replay.length(), game, Math.max(game.lastEventAt(), endOf(handle, replay.lastRunId())));
        }));
    }

    // This run's own heartbeat says nothing of when it let go of a room.
    private long endOf(Handle handle, long run) {
        return run == runId
                ? 0
                : handle.select("SELECT heartbeat_at FROM runs WHERE id = ?", run)
                        .mapTo(Long.class)
                        .findOne()
                        .orElse(0L);
    }

    private static Optional<Long> roomId(Handle handle, String code) {
        return handle.select("SELECT id FROM rooms WHERE code = ?", code)
                .mapTo(Long.class)
                .findOne();
    }

    @Override
    public boolean isCodeInUse(String code) {
        return jdbi.withHandle(handle -> roomId(handle, code).isPresent());
    }

    @Override
    public void delete(String code) {
        jdbi.useTransaction(handle -> roomId(handle, code).ifPresent(id -> {
            handle.execute("DELETE FROM journal WHERE room_id = ?", id);
            handle.execute("DELETE FROM rooms WHERE id = ?", id);
        }));
        database.forgetDeletedRows();
    }
}
