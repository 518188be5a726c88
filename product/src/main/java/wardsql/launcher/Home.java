package wardsql.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.FileChannel;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Optional;
import java.util.Set;

/** The data folder, and the lock and socket in it by which processes find their host. */
record Home(Path path) {
    static final String LOCK = "host.lock";

    private static final String SOCKET = "host.sock";
    private static final int LONGEST_SOCKET_PATH = 100;
    private static final long LARGEST_DIAGNOSTICS = 5_000_000;

    private interface SocketUse<T> {
        T at(UnixDomainSocketAddress address) throws IOException;
    }

    /** Finds the folder, and makes it or closes it to other users as needed. */
    static Home open() throws IOException {
        Path userHome = Path.of(variable("HOME").orElse(System.getProperty("user.home")));
        Path path = variable("WARDSQL_HOME")
                .map(name -> name.equals("~") || name.startsWith("~/")
                        ? Path.of(userHome + name.substring(1))
                        : Path.of(name))
                .orElseGet(() -> usualPlace(userHome).resolve("wardsql"))
                .toAbsolutePath()
                .normalize();
        if (!Files.isDirectory(path)) {
            Files.createDirectories(path);
        }
        if (path.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            Set<PosixFilePermission> ownerOnly = PosixFilePermissions.fromString("rwx------");
            if (!ownerOnly.containsAll(Files.getPosixFilePermissions(path))) {
                boolean sticky = ((int) Files.getAttribute(path, "unix:mode") & 0b1_000_000_000) != 0;
                if (sticky || userHome.startsWith(path)) {
                    throw new IOException("the data folder must be closed to other users, and " + path
                            + " is not wardsql's alone. Set WARDSQL_HOME to a folder of its own.");
                }
                Files.setPosixFilePermissions(path, ownerOnly);
            }
        }
        return new Home(path);
    }

    /** XDG_DATA_HOME is not read: agents clear the environment, and would then reach another folder than the owner. */
    private static Path usualPlace(Path userHome) {
        String system = System.getProperty("os.name");
        if (system.startsWith("Windows")) {
            return variable("APPDATA").map(Path::of).orElse(userHome.resolve("AppData/Roaming"));
        }
        return userHome.resolve(system.startsWith("Mac") ? "Library/Application Support" : ".local/share");
    }

    private static Optional<String> variable(String name) {
        return Optional.ofNullable(System.getenv(name)).filter(value -> !value.isEmpty());
    }

    PrintStream diagnostics() throws IOException {
        Path log = path.resolve("diagnostic.log");
        if (log.toFile().length() > LARGEST_DIAGNOSTICS) {
            Files.move(log, path.resolve("diagnostic.log.1"), StandardCopyOption.REPLACE_EXISTING);
        }
        return new PrintStream(new FileOutputStream(log.toFile(), true), true, UTF_8);
    }

    /** The lock is held until it is closed or the process ends, however that happens. */
    Optional<Closeable> tryLock() throws IOException {
        FileChannel file = FileChannel.open(path.resolve(LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        if (file.tryLock() == null) {
            file.close();
            return Optional.empty();
        }
        return Optional.of(file);
    }

    ServerSocketChannel listen() throws IOException {
        removeSocket();
        return atSocket(
                address -> ServerSocketChannel.open(StandardProtocolFamily.UNIX).bind(address, 256));
    }

    void removeSocket() throws IOException {
        Files.deleteIfExists(path.resolve(SOCKET));
    }

    /** Gives nothing while no host listens. */
    Optional<SocketChannel> connect() {
        try {
            return Optional.of(atSocket(SocketChannel::open));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /** A socket's address holds only a short path, so a deep folder is reached through a link that lasts a moment. */
    private <T> T atSocket(SocketUse<T> use) throws IOException {
        if (path.resolve(SOCKET).toString().getBytes(UTF_8).length <= LONGEST_SOCKET_PATH) {
            return use.at(UnixDomainSocketAddress.of(path.resolve(SOCKET)));
        }
        Path shortFolder = Files.createTempDirectory("wardsql");
        Path link = Files.createSymbolicLink(shortFolder.resolve("h"), path);
        try {
            return use.at(UnixDomainSocketAddress.of(link.resolve(SOCKET)));
        } finally {
            Files.delete(link);
            Files.delete(shortFolder);
        }
    }
}
