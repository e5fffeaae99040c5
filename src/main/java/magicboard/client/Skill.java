package magicboard.client;

import java.util.List;
import java.util.random.RandomGenerator;
import magicboard.game.Action;
import magicboard.puzzle.Board;
import magicboard.puzzle.Move;
import magicboard.puzzle.TwoEndedSearch;
import tools.jackson.databind.JsonNode;

/**
 * How well a bot plays. It finds its own way with the two-ended search, and then sometimes strays from it.
 *
 * @param slipChance of a random move in place of a best one, at each move
 * @param patience how many moves over par it makes before it gives up
 */
record Skill(double slipChance, int patience) {
    private static final double HINT_CHANCE = 0.08;
    private static final double RESET_CHANCE = 0.5;
    private static final List<Skill> MIX = List.of(
            new Skill(0.02, 30),
            new Skill(0.15, 16),
            new Skill(0.3, 12),
            new Skill(0.08, 20),
            new Skill(0.45, 8),
            new Skill(0.2, 12));

    /** Any few bots in a row make a mixed class. */
    static Skill ofBot(int number) {
        return MIX.get(number % MIX.size());
    }

    /**
     * Picks the next action.
     *
     * @param state the last state message
     * @param progress the last ack, or the {@code you} of that state
     */
    Action choose(JsonNode state, JsonNode progress, RandomGenerator random) {
        JsonNode puzzle = state.path("puzzle");
        int par = puzzle.path("par").asInt();
        if (progress.path("solved").asBoolean() || progress.path("seq").asInt() > par + patience) {
            return Action.GIVE_UP;
        } else if (progress.has("hint")) {
            return Action.valueOf(progress.path("hint").asString());
        }
        String way = TwoEndedSearch.between(
                        Board.parse(progress.path("board").asString()),
                        Board.parse(puzzle.path("goal").asString()))
                .solution();
        boolean mayReset = !state.path("settings").path("undo").asString().equals("off");
        if (way.length() > par + 1 && mayReset && random.nextDouble() < RESET_CHANCE) {
            return Action.RESET;
        } else if (random.nextDouble() >= slipChance) {
            return Action.valueOf(way.substring(0, 1));
        } else if (progress.path("hintsLeft").asInt() > 0 && random.nextDouble() < HINT_CHANCE) {
            return Action.HINT;
        }
        return Action.valueOf(Move.ALL.get(random.nextInt(Move.ALL.size())).name());
    }
}
