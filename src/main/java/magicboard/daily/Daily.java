package magicboard.daily;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Expiry;
import com.github.benmanes.caffeine.cache.LoadingCache;
import com.google.common.util.concurrent.Striped;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.concurrent.locks.Lock;
import java.util.random.RandomGenerator;
import magicboard.game.Name;
import magicboard.game.Settings;
import magicboard.game.play.Joining;
import magicboard.game.view.Puzzle;
import magicboard.puzzle.Deal;
import magicboard.puzzle.Deck;
import magicboard.rooms.Opening;
import magicboard.rooms.Rooms;
import magicboard.store.DailyStore;
import magicboard.store.RoomSummary;
import org.jspecify.annotations.Nullable;

/** Deals each day's puzzle, seats its players and ranks them. */
public final class Daily {
    private static final int LISTED_DAYS = 60;

    public record Ticket(LocalDate day, String code, Name name) {}

    public record Listed(LocalDate day, int par) {}

    /** The boards are in {@code puzzle}, and only once the day is over. Until then a player sees them by playing. */
    public record Day(
            LocalDate day,
            boolean today,
            int par,
            Instant closesAt,
            int players,
            int solved,
            List<Leaderboard.Row> rows,
            Leaderboard.@Nullable Row you,
            @Nullable Puzzle puzzle) {}

    private final DailyStore store;
    private final Rooms rooms;
    private final InstantSource clock;
    private final ZoneId zone;
    private final RandomGenerator random;
    private final Striped<Lock> seating = Striped.lock(256);
    private final LoadingCache<LocalDate, Leaderboard> leaderboards;

    public Daily(DailyStore store, Rooms rooms, InstantSource clock, ZoneId zone, RandomGenerator random) {
        this.store = store;
        this.rooms = rooms;
        this.clock = clock;
        this.zone = zone;
        this.random = random;
        // Counting takes time in step with the players, so a larger board is kept longer: a second for 100,000.
        leaderboards = Caffeine.newBuilder()
                .maximumSize(LISTED_DAYS)
                .expireAfter(Expiry.<LocalDate, Leaderboard>creating(
                        (day, board) -> Duration.ofMillis(board.players() / 100)))
                .build(day -> Leaderboard.read(store, series(day)));
    }

    public LocalDate today() {
        return LocalDate.ofInstant(clock.instant(), zone);
    }

    private Deal dealFor(LocalDate today) {
        return store.deal(today)
                .orElseGet(() -> store.keepFirst(today, new Deck().draw(par(today.getDayOfWeek()), random)));
    }

    private static int par(DayOfWeek day) {
        return switch (day) {
            case MONDAY, TUESDAY -> 4;
            case WEDNESDAY, THURSDAY -> 5;
            case FRIDAY, SATURDAY -> 6;
            case SUNDAY -> 7;
        };
    }

    /** The token's one seat for today. {@code beforeOpening} may refuse a new room. */
    public Ticket join(String tokenHash, Settings.Language language, Runnable beforeOpening) {
        LocalDate day = today();
        String code = roomFor(day, tokenHash, language, beforeOpening);
        return new Ticket(
                day,
                code,
                rooms.glance(
                        code,
                        game -> requireNonNull(game.seats().heldBy(tokenHash)).nickname()));
    }

    private String roomFor(LocalDate day, String tokenHash, Settings.Language language, Runnable beforeOpening) {
        Lock lock = seating.get(tokenHash);
        lock.lock();
        try {
            return store.roomOf(series(day), owner(tokenHash))
                    .map(RoomSummary::code)
                    .orElseGet(() -> {
                        beforeOpening.run();
                        Settings settings = Settings.daily(dealFor(day), end(day), language);
                        return rooms.open(
                                new Opening(settings, owner(tokenHash), series(day), Opening.Past.NONE),
                                turn -> Joining.alone(turn, tokenHash));
                    });
        } finally {
            lock.unlock();
        }
    }

    public Day day(LocalDate day, @Nullable String tokenHash) {
        LocalDate today = today();
        Deal deal = day.equals(today) ? dealFor(day) : store.deal(day).orElseThrow(DailyReason.NO_SUCH_DAY::refusal);
        Leaderboard board = requireNonNull(leaderboards.get(day));
        Leaderboard.Row you = tokenHash == null
                ? null
                : store.roomOf(series(day), owner(tokenHash))
                        .map(RoomSummary::result)
                        .map(board::row)
                        .orElse(null);
        Puzzle puzzle = day.isBefore(today) ? Puzzle.of(deal, true) : null;
        return new Day(
                day,
                day.equals(today),
                deal.par(),
                end(day),
                board.players(),
                board.solved(),
                board.rows(),
                you,
                puzzle);
    }

    /** Newest first. */
    public List<Listed> days() {
        return store.latest(LISTED_DAYS).stream()
                .map(day -> new Listed(day.getKey(), day.getValue().par()))
                .toList();
    }

    private Instant end(LocalDate day) {
        return day.plusDays(1).atStartOfDay(zone).toInstant();
    }

    private static String series(LocalDate day) {
        return "daily-" + day;
    }

    // Stands where a host's hash would, and matches no token: a player who was host could delete a bad try.
    private static String owner(String tokenHash) {
        return "player-" + tokenHash;
    }
}
