package magicboard.report;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import magicboard.game.Game;
import magicboard.game.Name;
import magicboard.game.scoring.Ranked;
import magicboard.game.scoring.Score;
import org.jspecify.annotations.Nullable;

/** The points of a series of games, added up for each seat. */
public record Season(List<Heading> games, List<Player> players) {
    public record Heading(String code, @Nullable Name title, Instant createdAt) {}

    /** {@code game} is a position in the season's games. */
    public record GamePoints(int game, int points) {}

    public record Player(String id, Name name, int rank, int points, List<GamePoints> games) {}

    /** All that a season needs of one game. A finished game's part changes only if its host amends the game. */
    public record Part(Heading heading, List<Entry> entries) {
        public record Entry(String id, Name name, Name nickname, int points) {}

        /** Absent until the game is finished and its standings are revealed. */
        public static Optional<Part> of(Game game) {
            if (!game.finished() || game.freeze() != null || game.rounds().isEmpty()) {
                return Optional.empty();
            }
            Heading heading = new Heading(game.code(), game.settings().title(), game.createdAt());
            return Optional.of(new Part(
                    heading,
                    Score.ranking(game, attempt -> true).stream()
                            .map(Ranked::entry)
                            .map(score -> new Entry(
                                    score.seat().id(),
                                    score.seat().name(),
                                    score.seat().nickname(),
                                    score.points()))
                            .toList()));
        }
    }

    /** Parts come oldest first, and a player goes by their latest name. */
    public static Season of(List<Part> parts, boolean nicknames) {
        Map<String, Name> names = new HashMap<>();
        Map<String, List<GamePoints>> played = new LinkedHashMap<>();
        for (int game = 0; game < parts.size(); game++) {
            for (Part.Entry entry : parts.get(game).entries()) {
                names.put(entry.id(), nicknames ? entry.nickname() : entry.name());
                played.computeIfAbsent(entry.id(), id -> new ArrayList<>()).add(new GamePoints(game, entry.points()));
            }
        }
        Stream<Player> unranked = played.entrySet().stream().map(seat -> {
            int points = seat.getValue().stream().mapToInt(GamePoints::points).sum();
            return new Player(seat.getKey(), requireNonNull(names.get(seat.getKey())), 0, points, seat.getValue());
        });
        List<Player> players = Ranked.rank(
                        unranked, Comparator.comparingInt(Player::points).reversed())
                .stream()
                .map(row -> new Player(
                        row.entry().id(),
                        row.entry().name(),
                        row.rank(),
                        row.entry().points(),
                        row.entry().games()))
                .toList();
        return new Season(parts.stream().map(Part::heading).toList(), players);
    }
}
