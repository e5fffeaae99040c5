package magicboard.cli.solve;

import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;

/** Buffers short lines of ASCII. A failed write is unchecked, which tells it apart from a failed read. */
final class Answers implements Flushable, AutoCloseable {
    private final OutputStream out;
    private final byte[] buffer = new byte[1 << 17];
    private int size;

    Answers(OutputStream out) {
        this.out = out;
    }

    // This getBytes is deprecated for dropping high bytes. ASCII has none, and it copies with no array in between.
    @SuppressWarnings("deprecation")
    void add(String line) {
        int length = line.length();
        if (size + length >= buffer.length) {
            flush();
        }
        line.getBytes(0, length, buffer, size);
        buffer[size + length] = '\n';
        size += length + 1;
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
