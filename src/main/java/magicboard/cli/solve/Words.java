package magicboard.cli.solve;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Flushable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import magicboard.puzzle.Board;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ReaderInputStream;

/** Splits input at white space, and counts its lines. Call {@link #hasNext} before taking each word. */
final class Words {
    // Enough to recognise a wrong word in a message. The rest of it is never read.
    private static final int LONGEST_WORD = 24;

    private final InputStream in;
    private final Flushable beforeWaiting;
    private final byte[] buffer = new byte[1 << 16];
    private final ByteBuffer eightAtOnce = ByteBuffer.wrap(buffer).order(ByteOrder.LITTLE_ENDIAN);
    private int position;
    private int limit;
    private boolean ended;
    private long line = 1;
    private boolean afterReturn;

    /** @param beforeWaiting flushed before each read, so that answers appear whenever the input pauses */
    Words(InputStream in, Flushable beforeWaiting) throws IOException {
        this.in = asUtf8(in);
        this.beforeWaiting = beforeWaiting;
    }

    // Windows PowerShell and Notepad's "Unicode" write UTF-16, with a mark that says so.
    private static InputStream asUtf8(InputStream in) throws IOException {
        BOMInputStream marked = BOMInputStream.builder()
                .setInputStream(in)
                .setByteOrderMarks(ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
        return marked.hasBOM()
                ? ReaderInputStream.builder()
                        .setReader(new InputStreamReader(marked, marked.getBOMCharsetName()))
                        .setCharset(UTF_8)
                        .get()
                : marked;
    }

    /** The line of the next word. */
    long line() {
        return line;
    }

    /** Skips white space, and says whether a word follows. */
    boolean hasNext() throws IOException {
        while (has(1)) {
            int space = spaceLength();
            byte next = buffer[position];
            if (next == '\r' || (next == '\n' && !afterReturn)) {
                line++;
            }
            afterReturn = next == '\r';
            if (space == 0) {
                return true;
            }
            position += space;
        }
        return false;
    }

    /** The next word as a board's {@link Board#tiles}. The usual word takes no object, so memory stays flat. */
    int nextBoard() throws IOException, BadInput {
        int end = position + Board.TILES;
        if (end < limit && isAsciiSpace(buffer[end])) {
            try {
                int tiles = Board.tilesOf(eightAtOnce.getLong(position));
                position = end;
                return tiles;
            } catch (IllegalArgumentException notABoard) {
                // Reading it as a word gives the message its text.
            }
        }
        return board(next(), line).tiles();
    }

    String nextTile() throws IOException, BadInput {
        String word = next();
        if (word.length() != 1 || word.charAt(0) < '1' || word.charAt(0) > '8') {
            throw wrong(word, line, "A goal is the numbers 1 to 8, with spaces between them.");
        }
        return word;
    }

    static Board board(String word, long line) throws BadInput {
        try {
            return Board.parse(word);
        } catch (IllegalArgumentException e) {
            throw wrong(word, line, String.valueOf(e.getMessage()));
        }
    }

    private static BadInput wrong(String word, long line, String rule) {
        if (word.indexOf('\0') >= 0 || word.indexOf('\uFFFD') >= 0) {
            return new BadInput(line, "This is not UTF-8 text. Save the input as UTF-8.");
        }
        return new BadInput(line, "Cannot read \"" + word.replaceAll("\\p{C}", "?") + "\". " + rule);
    }

    private String next() throws IOException {
        int length = 0;
        byte[] word = new byte[LONGEST_WORD];
        while (length < word.length && has(1) && spaceLength() == 0) {
            word[length++] = buffer[position++];
        }
        return new String(word, 0, length, UTF_8);
    }

    /** The number of bytes in the white-space character or byte-order mark that comes next, or 0. */
    private int spaceLength() throws IOException {
        byte first = buffer[position];
        if (first >= 0) {
            return isAsciiSpace(first) ? 1 : 0;
        }
        int length = first < (byte) 0xE0 ? 2 : 3;
        char next = has(length) ? new String(buffer, position, length, UTF_8).charAt(0) : '?';
        return Character.isSpaceChar(next) || next == '\uFEFF' ? length : 0;
    }

    private static boolean isAsciiSpace(byte character) {
        return character == ' ' || (character >= '\t' && character <= '\r');
    }

    private boolean has(int bytes) throws IOException {
        return limit - position >= bytes || refill(bytes);
    }

    private boolean refill(int wanted) throws IOException {
        limit -= position;
        System.arraycopy(buffer, position, buffer, 0, limit);
        position = 0;
        while (limit < wanted && !ended) {
            beforeWaiting.flush();
            int read = in.read(buffer, limit, buffer.length - limit);
            ended = read < 0;
            limit += Math.max(read, 0);
        }
        return limit >= wanted;
    }
}
