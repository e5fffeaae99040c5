package magicboard.cli.solve;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import magicboard.puzzle.Lines;

/** Buffers short lines of ASCII. A failed write is unchecked, which tells it apart from a failed read. */
final class Answers implements Flushable, AutoCloseable {
    private final OutputStream out;
    private final byte[] buffer = new byte[1 << 17];
    private final ByteBuffer view = ByteBuffer.wrap(buffer).order(ByteOrder.LITTLE_ENDIAN);
    private int size;

    Answers(OutputStream out) {
        this.out = out;
    }

    void addMoves(long line) {
        endLine(Lines.putLetters(line, view, size));
    }

    void addNumber(int number) {
        byte[] digits = Integer.toString(number).getBytes(US_ASCII);
        view.put(size, digits);
        endLine(size + digits.length);
    }

    // Always leaves room for one more line.
    private void endLine(int index) {
        buffer[index] = '\n';
        size = index + 1;
        if (size + Lines.MAX_LETTERS >= buffer.length) {
            flush();
        }
    }

    @Override
    public void flush() {
        int length = size;
        size = 0;
        try {
            out.write(buffer, 0, length);
        } catch (IOException e) {
            throw new UncheckedIOException(e.getMessage(), e);
        }
    }

    @Override
    public void close() {
        flush();
    }
}
