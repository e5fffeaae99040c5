package magicboard.puzzle;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * Arithmetic on a line of up to 24 moves packed in a long: two bits for each move, lowest first, 1 to 3 for A to C.
 * Packed like this, the whole table fits in a processor's cache.
 */
public final class Lines {
    /** The room that {@link #putLetters} needs, however short the line. */
    public static final int MAX_LETTERS = 24;

    static final long EMPTY = 0;

    private Lines() {}

    static long of(Move move) {
        return (move.letter() - 'A') + 1L;
    }

    static long concat(long head, long tail) {
        return head | tail << (2 * length(head));
    }

    public static int length(long line) {
        return (Long.SIZE + 1 - Long.numberOfLeadingZeros(line)) >> 1;
    }

    static String text(long line) {
        ByteBuffer letters = ByteBuffer.allocate(MAX_LETTERS).order(ByteOrder.LITTLE_ENDIAN);
        return new String(letters.array(), 0, putLetters(line, letters, 0), US_ASCII);
    }

    /** Writes the line as ASCII into a little-endian buffer, and returns the index at which it ends. */
    public static int putLetters(long line, ByteBuffer out, int index) {
        out.putLong(index, eightLetters(line));
        out.putLong(index + 8, eightLetters(line >>> 16));
        out.putLong(index + 16, eightLetters(line >>> 32));
        return index + length(line);
    }

    // Spreads the first eight moves out to a byte each. 'A' is 0x41.
    private static long eightLetters(long line) {
        long eight = line & 0xFFFF;
        long fours = (eight | eight << 24) & 0x000000FF000000FFL;
        long pairs = (fours | fours << 12) & 0x000F000F000F000FL;
        return ((pairs | pairs << 6) & 0x0303030303030303L) | 0x4040404040404040L;
    }
}
