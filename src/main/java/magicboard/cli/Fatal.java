package magicboard.cli;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Ends the process when one of the server's threads dies. Without its room loop or its watchdog it would hold the port
 * and the data, and serve nobody. All that was acknowledged is stored, so a supervisor can simply start another.
 */
final class Fatal {
    private static final Logger log = LoggerFactory.getLogger(Fatal.class);

    private Fatal() {}

    static void handle(Thread thread, Throwable fault) {
        if (thread.getName().startsWith("AWT-")) {
            log.error("The desktop window failed", fault);
            return;
        }
        try {
            log.error("Stopping, because thread {} failed", thread.getName(), fault);
        } finally {
            // Not exit, whose hooks would wait for the thread that is dead.
            Runtime.getRuntime().halt(1);
        }
    }
}
