package magicboard.store;

import org.jspecify.annotations.Nullable;

/** The data cannot be opened, for a cause that its message explains to an operator in one line. */
public final class StoreException extends RuntimeException {
    StoreException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
