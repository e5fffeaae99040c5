package magicboard.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Iterables;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.math.BigInteger;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.JdbiException;

/** Copies one database into an empty one, in a single transaction that commits only if the copy reads back the same. */
public final class Copy {
    static final List<String> TABLES = List.of("runs", "rooms", "journal", "secrets", "daily_deals");
    private static final int ROWS_AT_A_TIME = 500;

    /** A fingerprint of a table that does not depend on the order of its rows. */
    private static final class Tally {
        private long rows;
        private BigInteger sum = BigInteger.ZERO;

        void add(Map<String, Object> row) {
            Hasher hasher = Hashing.sha256().newHasher();
            row.values()
                    .forEach(value -> hasher.putString(
                            value == null ? "-" : value.toString().length() + ":" + value, UTF_8));
            sum = sum.add(new BigInteger(1, hasher.hash().asBytes()));
            rows++;
        }
    }

    private Copy() {}

    /** Returns how many rows each table has. The source must not be in use. */
    public static Map<String, Long> between(Database source, Database target) {
        try (Handle from = source.jdbi().open()) {
            return target.jdbi().inTransaction(to -> {
                to.execute("SET LOCAL idle_in_transaction_session_timeout = 0");
                to.execute("LOCK TABLE " + String.join(", ", TABLES));
                if (TABLES.stream()
                        .anyMatch(table -> to.select("SELECT 1 FROM " + table + " LIMIT 1")
                                .mapTo(Integer.class)
                                .findOne()
                                .isPresent())) {
                    throw new StoreException(
                            "The PostgreSQL database is not empty, and has been left as it is. Copy into a new one, before any node has started on it.");
                }
                Map<String, Long> counts = new LinkedHashMap<>();
                TABLES.forEach(table -> counts.put(table, copyAndVerify(from, to, table)));
                return counts;
            });
        } catch (JdbiException e) {
            throw new StoreException("Nothing was copied: " + Database.firstLineOf(e), e);
        }
    }

    private static long copyAndVerify(Handle from, Handle to, String table) {
        Tally sent = new Tally();
        Iterables.partition(rows(from, table), ROWS_AT_A_TIME).forEach(rows -> {
            rows.forEach(sent::add);
            insert(to, table, rows);
        });
        Tally stored = new Tally();
        rows(to, table).forEach(stored::add);
        if (sent.rows != stored.rows || !sent.sum.equals(stored.sum)) {
            throw new StoreException("Nothing was copied: the table " + table + " did not read back the same.");
        }
        return sent.rows;
    }

    private static Iterable<Map<String, Object>> rows(Handle handle, String table) {
        return handle.select("SELECT * FROM " + table)
                .setFetchSize(ROWS_AT_A_TIME)
                .mapToMap();
    }

    private static void insert(Handle to, String table, List<Map<String, Object>> rows) {
        Set<String> columns = rows.get(0).keySet();
        String sql = "INSERT INTO " + table + " (" + String.join(", ", columns) + ") VALUES (?"
                + ", ?".repeat(columns.size() - 1) + ")";
        // Plain JDBC: Jdbi's batches take each column's type from the first row, and SQLite's integers vary in width.
        try (PreparedStatement batch = to.getConnection().prepareStatement(sql)) {
            for (Map<String, Object> row : rows) {
                int column = 0;
                for (Object value : row.values()) {
                    batch.setObject(++column, value);
                }
                batch.addBatch();
            }
            batch.executeBatch();
        } catch (SQLException e) {
            throw new StoreException(
                    "Nothing was copied: the table " + table + " could not be written (SQL state " + e.getSQLState()
                            + ").",
                    e);
        }
    }
}
