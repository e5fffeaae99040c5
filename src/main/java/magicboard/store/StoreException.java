package magicboard.store;

/** The data cannot be opened, for a cause that its message explains to an operator in one line. */
public final class StoreException extends RuntimeException {
    StoreException(String message) {
        super(message);
    }

    StoreException(String message, Throwable cause) {
        super(message, cause);
    }
}
