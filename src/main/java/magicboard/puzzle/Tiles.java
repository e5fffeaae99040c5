package magicboard.puzzle;

/** Arithmetic on a board packed in an int: four bits for each position, lowest first, holding tiles 0 to 7. */
final class Tiles {
    static final int COUNT = 8;
    static final int IN_ORDER = 0x76543210;

    private Tiles() {}

    static int pack(int... tiles) {
        int packed = 0;
        for (int position = 0; position < COUNT; position++) {
            packed |= tiles[position] << (4 * position);
        }
        return packed;
    }

    /** Packs tiles that have a byte each, by closing the gaps between pairs, then fours, then halves. */
    static int packBytes(long tiles) {
        long pairs = (tiles | tiles >>> 4) & 0x00FF00FF00FF00FFL;
        long fours = (pairs | pairs >>> 8) & 0x0000FFFF0000FFFFL;
        return (int) (fours | fours >>> 16);
    }

    static int at(int tiles, int position) {
        return (tiles >>> (4 * position)) & 7;
    }

    /** Composes two permutations: position i gets the tile at position {@code sources[i]}. */
    static int select(int tiles, int sources) {
        int selected = 0;
        for (int position = 0; position < COUNT; position++) {
            selected |= at(tiles, at(sources, position)) << (4 * position);
        }
        return selected;
    }

    static int inverse(int tiles) {
        int inverse = 0;
        for (int position = 0; position < COUNT; position++) {
            inverse |= position << (4 * at(tiles, position));
        }
        return inverse;
    }

    /** The tiles, renamed in the way that puts {@code start} in order. */
    static int relative(int tiles, int start) {
        return select(inverse(start), tiles);
    }

    static int rank(int tiles) {
        int rank = 0;
        int unused = 0xFF;
        for (int position = 0; position < COUNT; position++) {
            int tile = 1 << at(tiles, position);
            rank = rank * (COUNT - position) + Integer.bitCount(unused & (tile - 1));
            unused ^= tile;
        }
        return rank;
    }

    static boolean isPermutation(int tiles) {
        int seen = 0;
        for (int position = 0; position < COUNT; position++) {
            seen |= 1 << ((tiles >>> (4 * position)) & 15);
        }
        return seen == 0xFF;
    }
}
