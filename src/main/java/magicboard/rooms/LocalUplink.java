package magicboard.rooms;

import java.util.function.Consumer;
import magicboard.protocol.ClientMessage;
import magicboard.protocol.MessageReader;

/** Queues a socket's frames for its room on this server. They are read here, so that the loop need not. */
record LocalUplink(Loop loop, Connection connection) implements Uplink {
    @Override
    public void send(String frame) {
        ClientMessage read = MessageReader.read(frame);
        // A second hello is only refused, so its token need not wait in the queue.
        ClientMessage message = read instanceof ClientMessage.Hello ? new ClientMessage.Hello(null) : read;
        loop.offer(() -> inRoom(room -> room.receive(connection, message, loop.shelf.now())));
    }

    @Override
    public void close() {
        loop.execute(() -> inRoom(room -> room.part(connection, loop.shelf.now())));
    }

    private void inRoom(Consumer<LiveRoom> work) {
        if (connection.room != null) {
            loop.shelf.run(connection.room, work);
        } else if (!connection.ended()) {
            // Behind its hello, which waits for the room to load.
            loop.shelf.with(connection.code, work, connection::abort);
        }
    }
}
