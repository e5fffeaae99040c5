package magicboard.store;

import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import magicboard.game.Game;
import magicboard.game.RoomEvent;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.UnableToExecuteStatementException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The journal in a database. One thread commits through it; any may read. */
public final class SqlJournal implements Journal {
    private static final Logger log = LoggerFactory.getLogger(SqlJournal.class);

    private final Database database;
    private final Jdbi jdbi;
    private final Run run;

    /** For a server that has the database to itself. */
    public SqlJournal(Database database) {
        this(database, new SoleRun());
    }

    public SqlJournal(Database database, Run run) {
        this.database = database;
        this.jdbi = database.jdbi();
        this.run = run;
    }

    @Override
    public Set<Long> commit(List<Append> appends, long now) {
        try {
            return database.journalJdbi().inTransaction(handle -> {
                long runId = run.beat(handle, now);
                Predicate<List<Append>> stores = some -> tryWrite(handle, some, runId, now);
                if (appends.isEmpty() || (appends.size() > 1 && stores.test(appends))) {
                    return Set.of();
                }
                // One room's bad append must fail no other.
                return appends.stream()
                        .filter(append -> !stores.test(List.of(append)))
                        .map(Append::roomId)
                        .collect(Collectors.toSet());
            });
        } catch (RuntimeException e) {
            run.falter();
            throw e;
        }
    }

    /** Writes all of the appends, or none if one breaks a constraint. */
    private static boolean tryWrite(Handle handle, List<Append> appends, long runId, long now) {
        handle.execute("SAVEPOINT appends");
        try {
            write(handle, appends, runId, now);
            return true;
        } catch (UnableToExecuteStatementException e) {
            if (!(e.getCause() instanceof SQLException cause
                    && (Sqlite.isConstraintViolation(cause) || Postgres.isConstraintViolation(cause)))) {
                throw e;
            }
            if (appends.size() == 1) {
                log.warn(
                        "The database turned down the events of room {}: {}",
                        appends.get(0).roomId(),
                        Database.firstLineOf(e));
            }
            handle.execute("ROLLBACK TO SAVEPOINT appends");
            return false;
        }
    }

    private static void write(Handle handle, List<Append> appends, long runId, long now) {
        // Plain JDBC: Jdbi's binding costs more than the insert.
        try (PreparedStatement rows = handle.getConnection()
                .prepareStatement(
                        "INSERT INTO journal (room_id, position, run_id, written_at, events) VALUES (?, ?, ?, ?, ?)")) {
            for (Append append : appends) {
                RoomSummary summary = append.summary();
                if (summary != null) {
                    writeSummary(handle, append, summary, runId);
                }
                rows.setLong(1, append.roomId());
                rows.setInt(2, append.position());
                rows.setLong(3, runId);
                rows.setLong(4, now);
                rows.setString(5, Encoding.write(append.events()));
                rows.addBatch();
            }
            rows.executeBatch();
        } catch (SQLException e) {
            throw new UnableToExecuteStatementException(e, null);
        }
    }

    private static void writeSummary(Handle handle, Append append, RoomSummary summary, long runId) {
        String json = Encoding.write(summary);
        if (append.events().get(0) instanceof RoomEvent.Opened opened) {
            handle.execute(
                    "INSERT INTO rooms (id, code, series, kind, host_hash, created_at, summary, owner) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                    append.roomId(),
                    opened.code(),
                    opened.series(),
                    summary.kind().name(),
                    opened.hostHash(),
                    opened.at(),
                    json,
                    runId);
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
    private long endOf(Handle handle, long writer) {
        return writer == run.id()
                ? 0
                : handle.select("SELECT heartbeat_at FROM runs WHERE id = ?", writer)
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
        database.journalJdbi()
                .useTransaction(handle -> roomId(handle, code).ifPresent(id -> {
                    run.fence(handle);
                    handle.execute("DELETE FROM journal WHERE room_id = ?", id);
                    handle.execute("DELETE FROM rooms WHERE id = ?", id);
                }));
    }

    @Override
    public void scrub() {
        database.forgetDeletedRows();
    }
}
