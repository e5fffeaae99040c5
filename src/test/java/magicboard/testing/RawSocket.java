package magicboard.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A WebSocket on bare TCP. Unlike a library's, it reads nothing and answers no ping unless the test says so. */
public final class RawSocket implements AutoCloseable {
    public static final int TEXT = 1;
    public static final int BINARY = 2;
    public static final int CLOSE = 8;
    public static final int PING = 9;
    public static final int PONG = 10;
    private static final int PATIENCE_MS = 20_000;

    public record Frame(int opcode, String text) {}

    private final Socket tcp = new Socket();
    private final DataInputStream in;
    private final String handshake;

    /** Each extra header is a whole line. */
    public RawSocket(Site site, String code, String... headers) throws IOException {
        // Small, so that not reading is soon felt at the other end.
        tcp.setReceiveBufferSize(4096);
        tcp.setSoTimeout(PATIENCE_MS);
        tcp.setTcpNoDelay(true);
        tcp.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), site.port()), PATIENCE_MS);
        in = new DataInputStream(tcp.getInputStream());
        String request = "GET /ws/rooms/" + code + " HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\n"
                + "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: bWFnaWMgYm9hcmQgdGVzdA==\r\n"
                + Stream.of(headers).map(header -> header + "\r\n").collect(Collectors.joining()) + "\r\n";
        tcp.getOutputStream().write(request.getBytes(UTF_8));
        StringBuilder answer = new StringBuilder();
        while (answer.indexOf("\r\n\r\n") < 0) {
            answer.append((char) in.readUnsignedByte());
        }
        handshake = answer.toString();
        assertThat(handshake).startsWith("HTTP/1.1 101");
    }

    public String handshake() {
        return handshake;
    }

    public RawSocket hello(String token) throws IOException {
        return send("{'type':'hello','token':'" + token + "'}");
    }

    /** Single quotes stand for double ones. */
    public RawSocket send(String text) throws IOException {
        return send(TEXT, Site.json(text));
    }

    public RawSocket send(int opcode, String text) throws IOException {
        byte[] payload = text.getBytes(UTF_8);
        ByteArrayOutputStream frame = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(frame);
        out.write(0x80 | opcode);
        out.write(0x80 | Math.min(payload.length, 126));
        if (payload.length >= 126) {
            out.writeShort(payload.length);
        }
        // A mask of zeros leaves the payload as it is.
        out.writeInt(0);
        out.write(payload);
        frame.writeTo(tcp.getOutputStream());
        return this;
    }

    /** The text of a close frame is its code. */
    public Frame read() throws IOException {
        int opcode = in.readUnsignedByte() & 0x0F;
        int length = in.readUnsignedByte();
        length = length == 127 ? (int) in.readLong() : length == 126 ? in.readUnsignedShort() : length;
        byte[] payload = new byte[length];
        in.readFully(payload);
        return new Frame(
                opcode, opcode == CLOSE ? "" + ByteBuffer.wrap(payload).getShort() : new String(payload, UTF_8));
    }

    /** Reads up to the next frame of this kind that holds this text. */
    public Frame next(int opcode, String containing) throws IOException {
        while (true) {
            Frame frame = read();
            if (frame.opcode() == opcode && frame.text().contains(containing)) {
                return frame;
            }
        }
    }

    /** Returns once the server has answered all that was sent. */
    public RawSocket sync() throws IOException {
        send("{'type':'ping'}").next(TEXT, "pong");
        return this;
    }

    @Override
    public void close() throws IOException {
        tcp.close();
    }
}
