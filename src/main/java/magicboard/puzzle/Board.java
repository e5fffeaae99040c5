package magicboard.puzzle;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;

/**
 * Eight tiles on a 2×4 board, written clockwise from the top left, so that the bottom row reads right to left.
 *
 * @param tiles four bits for each position, lowest first, each holding its tile's digit less one
 */
public record Board(int tiles) {
    public static final int COUNT = 40_320;
    public static final int TILES = Tiles.COUNT;
    public static final Board IN_ORDER = new Board(Tiles.IN_ORDER);

    private static final int[] RANK_WEIGHTS = {5040, 720, 120, 24, 6, 2, 1, 1};

    public Board {
        if (!Tiles.isPermutation(tiles)) {
            throw notABoard();
        }
    }

    /** Reads eight digits such as {@code 12345678}, or throws an {@link IllegalArgumentException}. */
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public static Board parse(String digits) {
        byte[] ascii = digits.getBytes(US_ASCII);
        if (ascii.length != Tiles.COUNT) {
            throw notABoard();
        }
        return new Board(
                tilesOf(ByteBuffer.wrap(ascii).order(ByteOrder.LITTLE_ENDIAN).getLong()));
    }

    /** {@link #parse} for bulk work: from eight ASCII digits, the first in the lowest byte, to {@link #tiles}. */
    public static int tilesOf(long ascii) {
        long bytes = ascii - 0x3131313131313131L; // '1' from each
        int tiles = Tiles.packBytes(bytes);
        if ((bytes & ~0x0707070707070707L) != 0 || !Tiles.isPermutation(tiles)) {
            throw notABoard();
        }
        return tiles;
    }

    private static IllegalArgumentException notABoard() {
        return new IllegalArgumentException("A board is the digits 1 to 8, each once.");
    }

    /** The board with this Cantor rank. */
    public static Board ofRank(int rank) {
        List<Integer> unused = new ArrayList<>(List.of(0, 1, 2, 3, 4, 5, 6, 7));
        int[] tiles = new int[Tiles.COUNT];
        for (int position = 0; position < Tiles.COUNT; position++) {
            tiles[position] = unused.remove(rankDigit(rank, position));
        }
        return new Board(Tiles.pack(tiles));
    }

    /** How many smaller tiles follow this position, on the board with this rank. */
    static int rankDigit(int rank, int position) {
        return rank / rankWeight(position) % (Tiles.COUNT - position);
    }

    /** In how many orders the tiles after this position can stand. */
    static int rankWeight(int position) {
        return RANK_WEIGHTS[position];
    }

    /** The Cantor (Lehmer) rank: this board's place, from 0, among all boards in ascending order. */
    public int rank() {
        return Tiles.rank(tiles);
    }

    public Board after(Move move) {
        return new Board(move.apply(tiles));
    }

    /** The board after a line of the letters A, B and C. */
    public Board after(String line) {
        Board board = this;
        for (int i = 0; i < line.length(); i++) {
            board = board.after(Move.of(line.charAt(i)));
        }
        return board;
    }

    /** The board from which this move leads here. */
    public Board before(Move move) {
        return new Board(move.undo(tiles));
    }

    /** This board with its tiles renamed in the way that makes {@code start} read 12345678. */
    public Board relativeTo(Board start) {
        return new Board(Tiles.relative(tiles, start.tiles));
    }

    /** The opposite of {@link #relativeTo}: renames the tiles so that 12345678 would read as {@code start}. */
    public Board renamedFor(Board start) {
        return new Board(Tiles.select(start.tiles, tiles));
    }

    int digitAt(int position) {
        return Tiles.at(tiles, position) + 1;
    }

    @JsonValue
    @Override
    public String toString() {
        char[] digits = new char[Tiles.COUNT];
        for (int position = 0; position < Tiles.COUNT; position++) {
            digits[position] = (char) ('0' + digitAt(position));
        }
        return new String(digits);
    }
}
