package magicboard.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.random.RandomGenerator;
import magicboard.game.Action;
import magicboard.puzzle.Board;
import magicboard.puzzle.Move;
import magicboard.puzzle.SolutionTable;
import tools.jackson.databind.JsonNode;

/** One player's own record of one round: the line that they mean to play, and how much of it the server has vouched for. */
final class Ledger {
    final int round;
    private final Board start;
    private final String plan;
    int sent;
    int confirmed;
    private int points;
    boolean over;

    /** The plan wanders for this many moves, and then solves the puzzle. */
    Ledger(int round, JsonNode puzzle, int wander, RandomGenerator random) {
        this.round = round;
        start = Board.parse(puzzle.path("start").asString());
        Board goal = Board.parse(puzzle.path("goal").asString());
        StringBuilder line = new StringBuilder();
        Board board = start;
        while (line.length() < wander && !board.equals(goal)) {
            Move move = Move.of("ABC".charAt(random.nextInt(3)));
            line.append(move.letter());
            board = board.after(move);
        }
        plan = line + SolutionTable.solve(board, goal);
    }

    boolean hasMore() {
        return !over && sent < plan.length();
    }

    Action action(int seq) {
        return Action.valueOf(plan.substring(seq - 1, seq));
    }

    /** Takes an ack, or the {@code you} of a state. What a state shows is as much a promise as an ack. */
    void confirm(JsonNode shown) {
        int seq = shown.path("seq").asInt();
        check(seq, shown);
        assertThat(shown.path("board").asString())
                .as("board after %d moves", seq)
                .isEqualTo(boardAfter(seq));
        confirmed = seq;
        points = shown.path("points").asInt();
        over |= shown.path("done").asBoolean();
    }

    private String boardAfter(int moves) {
        Board board = start;
        for (int i = 0; i < moves; i++) {
            board = board.after(Move.of(plan.charAt(i)));
        }
        return board.toString();
    }

    /** Compares the record with a row of the results. */
    void audit(JsonNode result) {
        String line = result.path("line").asString();
        check(line.length(), result);
        assertThat(plan).as("the line played in round %d", round).startsWith(line);
    }

    private void check(int length, JsonNode shown) {
        assertThat(length)
                .as("moves held in round %d: fewer are lost, more are invented", round)
                .isBetween(confirmed, sent);
        assertThat(shown.path("moves").asInt()).as("moves counted").isEqualTo(length);
        assertThat(shown.path("solved").asBoolean()).as("solved").isEqualTo(length == plan.length());
        if (confirmed == plan.length()) {
            assertThat(shown.path("points").asInt())
                    .as("points")
                    .isEqualTo(points)
                    .isPositive();
        }
    }
}
