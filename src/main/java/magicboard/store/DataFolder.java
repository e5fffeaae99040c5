package magicboard.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;

/** The folder that holds a server's data, locked against a second server. */
public final class DataFolder implements AutoCloseable {
    private final Path path;
    private final FileChannel lock;

    private DataFolder(Path path, FileChannel lock) {
        this.path = path;
        this.lock = lock;
    }

    public static DataFolder lock(Path path) {
        try {
            Files.createDirectories(path, ownerOnly(path));
            FileChannel lock =
                    FileChannel.open(path.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (lock.tryLock() == null) {
                lock.close();
                throw new StoreException("Another Magic Board server is using " + path
                        + ". Stop it, or choose another folder with --data.");
            }
            return new DataFolder(path, lock);
        } catch (IOException e) {
            throw new StoreException(
                    "Cannot write to " + path + " (" + describe(e) + "). Choose another folder with --data.", e);
        }
    }

    // It holds pupils' names and the teacher key.
    private static FileAttribute<?>[] ownerOnly(Path path) {
        return path.getFileSystem().supportedFileAttributeViews().contains("posix")
                ? new FileAttribute<?>[] {
                    PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------"))
                }
                : new FileAttribute<?>[0];
    }

    private static String describe(IOException e) {
        if (e instanceof AccessDeniedException) {
            return "permission denied";
        } else if (e instanceof FileAlreadyExistsException) {
            return "it is a file";
        }
        return e instanceof FileSystemException failure && failure.getReason() != null
                ? failure.getReason()
                : e.toString();
    }

    public Path database() {
        return databaseIn(path);
    }

    /** For a command that must not start a new one. */
    public static void requireDatabaseIn(Path folder) {
        if (!Files.isRegularFile(databaseIn(folder))) {
            throw new StoreException("There is no readable Magic Board database in " + folder.toAbsolutePath()
                    + ". Name the server's folder with --data.");
        }
    }

    public static Path databaseIn(Path folder) {
        return folder.resolve("magicboard.db");
    }

    @Override
    public void close() {
        try {
            lock.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
