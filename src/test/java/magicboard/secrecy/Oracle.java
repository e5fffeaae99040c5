package magicboard.secrecy;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import magicboard.puzzle.Board;
import magicboard.puzzle.Deal;
import magicboard.puzzle.SolutionTable;
import tools.jackson.databind.JsonNode;

/** Who may know what, worked out from what the test itself has done. It uses none of the game's own code. */
final class Oracle {
    private static final Pattern BOARD_OR_LINE = Pattern.compile("[1-8]{8}|[ABC]+");
    private static final Set<String> ROOM_CODES = Set.of("code", "next");

    /** One player's round, as the test played it. */
    static final class Try {
        final String player;
        final int round;
        final Deal deal;
        final boolean shared;
        final Set<Board> boards = new HashSet<>();
        // Every line that the player had, and every hint that they were given.
        final Set<String> lines = new HashSet<>();
        String line = "";
        int seq;
        int points;
        boolean done;
        /** Whether nobody can score on the deal any more. */
        boolean over;

        Try(String player, int round, Deal deal, boolean shared) {
            this.player = player;
            this.round = round;
            this.deal = deal;
            this.shared = shared;
            boards.add(deal.start());
        }

        Board board() {
            return deal.start().after(line);
        }
    }

    final List<Try> tries = new ArrayList<>();
    final Set<String> tokens = new HashSet<>();
    int frozenFrom = Integer.MAX_VALUE;
    int solutionsSeen;
    int gradesSeen;

    /** {@code viewer} is a player's id, or the name of another role. */
    void check(String viewer, JsonNode sent, boolean showsFrozenRounds) {
        Set<String> known = knownTo(viewer);
        String text = sent.toString();
        assertThat(tokens).as("%s was sent %s", viewer, text).noneMatch(text::contains);
        assertThat(leaks(sent, known)).as("%s was sent %s", viewer, text).isEmpty();
        if (frozenFrom != Integer.MAX_VALUE && !showsFrozenRounds) {
            assertThat(thaws(sent))
                    .as("under a freeze, %s was sent %s", viewer, text)
                    .isEmpty();
        }
    }

    private Set<String> knownTo(String viewer) {
        Set<String> known = new HashSet<>();
        for (Try played : tries) {
            boolean own = played.player.equals(viewer);
            if (own || played.shared || played.over) {
                known.add(played.deal.start().toString());
                known.add(played.deal.goal().toString());
            }
            if (own || played.over) {
                played.boards.forEach(board -> known.add(board.toString()));
                known.addAll(played.lines);
            }
            if (played.over) {
                played.boards.forEach(board -> known.add(SolutionTable.solve(board, played.deal.goal())));
                known.addAll(List.of("A", "B", "C"));
            }
        }
        return known;
    }

    // Goes by values, not by the names of fields, so that a secret is found wherever it is put.
    private List<String> leaks(JsonNode node, Set<String> known) {
        List<String> leaks = new ArrayList<>();
        if (node.isString() && BOARD_OR_LINE.matcher(node.asString()).matches() && !known.contains(node.asString())) {
            leaks.add(node.asString());
        }
        if (node.has("solution")) {
            solutionsSeen++;
            if (!isOver(node.path("start"))) {
                leaks.add("a solution");
            }
        }
        if (node.has("remaining") || node.has("wasted") || node.has("better")) {
            gradesSeen++;
            if (!isOver(node.path("board"))) {
                leaks.add("a grade");
            }
        }
        node.properties().stream()
                .filter(field -> !ROOM_CODES.contains(field.getKey()))
                .forEach(field -> leaks.addAll(leaks(field.getValue(), known)));
        if (node.isArray()) {
            node.forEach(item -> leaks.addAll(leaks(item, known)));
        }
        return leaks;
    }

    private boolean isOver(JsonNode board) {
        return tries.stream().anyMatch(played -> played.over && played.boards.contains(Board.parse(board.asString())));
    }

    /** Whatever tells of a frozen round's outcome, outside the viewer's own {@code you}. */
    private List<JsonNode> thaws(JsonNode node) {
        List<JsonNode> found = new ArrayList<>();
        boolean tellsOfRound = node.path("round").asInt() >= frozenFrom
                && Stream.of("moves", "solved", "done", "points", "debrief").anyMatch(node::has);
        boolean tellsTotal =
                node.has("rank") && node.has("points") && node.path("points").asInt() != frozenPoints(node);
        if (tellsOfRound || tellsTotal || (node.has("rows") && node.has("done"))) {
            found.add(node);
        }
        node.valueStream()
                .filter(child -> !child.equals(node.path("you")))
                .forEach(child -> found.addAll(thaws(child)));
        return found;
    }

    // A row with no id is the one team, of all the players.
    private long frozenPoints(JsonNode row) {
        int sum = tries.stream()
                .filter(played -> played.round < frozenFrom)
                .filter(played ->
                        !row.has("id") || played.player.equals(row.path("id").asString()))
                .mapToInt(played -> played.points)
                .sum();
        return row.has("id")
                ? sum
                : Math.round((double) sum / row.path("players").asInt());
    }
}
