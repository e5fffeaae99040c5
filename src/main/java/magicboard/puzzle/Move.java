package magicboard.puzzle;

import java.util.List;
import java.util.stream.IntStream;

/** One of the three moves. Declared in alphabetical order, which is the order in which searches try them. */
public enum Move {
    /** Swaps the rows. */
    A(7, 6, 5, 4, 3, 2, 1, 0),
    /** Shifts both rows one column to the right. */
    B(3, 0, 1, 2, 5, 6, 7, 4),
    /** Turns the four centre tiles clockwise. */
    C(0, 6, 1, 3, 4, 2, 5, 7);

    public static final List<Move> ALL = List.of(values());

    // The permutation, packed like a board.
    private final int sources;

    Move(int... sources) {
        this.sources = Tiles.pack(sources);
    }

    /** The move written as this letter, which must be A, B or C. */
    public static Move of(char letter) {
        return ALL.get(letter - 'A');
    }

    public char letter() {
        return name().charAt(0);
    }

    /** For each position, the position that its tile comes from. */
    public List<Integer> permutation() {
        return IntStream.range(0, Tiles.COUNT)
                .mapToObj(position -> Tiles.at(sources, position))
                .toList();
    }

    int apply(int tiles) {
        return Tiles.select(tiles, sources);
    }

    int undo(int tiles) {
        return Tiles.select(tiles, Tiles.inverse(sources));
    }
}
