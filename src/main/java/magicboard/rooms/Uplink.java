package magicboard.rooms;

/** Where a socket's frames go once it has said hello. Its methods never block. */
public interface Uplink {
    /** Passes on one frame from the client, or refuses if the room cannot be reached. */
    void send(String frame);

    /** The client has gone. */
    void close();
}
