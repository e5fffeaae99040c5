package magicboard.protocol;

/** Why the server closes a socket. After a code of 4000 or more a client must not reconnect. */
public enum CloseCode {
    POLICY(1008),
    STOPPING(1012),
    TRY_LATER(1013),
    UNKNOWN(4000),
    REPLACED(4001),
    REMOVED(4002);

    private final int number;

    CloseCode(int number) {
        this.number = number;
    }

    public int number() {
        return number;
    }

    public static boolean isFinal(int number) {
        return number >= UNKNOWN.number && number <= REMOVED.number;
    }
}
