package wardsql.plugins;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.osgi.framework.Constants;

/** Turns a bundle or a feature's archive into a plugin's folder. An {@code IOException} says plainly what is wrong. */
final class Unpacker {
    private static final long MOST_BYTES = 1024L * 1024 * 1024;
    private static final Pattern NAME = Pattern.compile("\\w[\\w.-]{0,99}");

    private Unpacker() {}

    /** Gives nothing for a file that is no feature's archive. */
    static Optional<PluginFiles> describe(Path archive) {
        try (ZipFile zip = new ZipFile(archive.toFile())) {
            ZipEntry description = zip.getEntry(PluginFiles.DESCRIPTION);
            if (description == null || zip.getEntry(JarFile.MANIFEST_NAME) != null) {
                return Optional.empty();
            }
            Properties facts = new Properties();
            facts.load(new ByteArrayInputStream(zip.getInputStream(description).readNBytes(64 * 1024)));
            return Optional.of(new PluginFiles(facts.getProperty("name", ""), archive, facts));
        } catch (IOException | IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    static PluginFiles unpack(Path file, Path folder) throws IOException {
        Files.createDirectory(folder);
        Optional<PluginFiles> archive = describe(file);
        Properties facts = archive.map(PluginFiles::facts).orElseGet(Properties::new);
        if (archive.isPresent()) {
            extractJars(file, folder);
        } else {
            Attributes headers = headers(file);
            facts.setProperty("name", symbolicName(headers));
            facts.setProperty("version", Objects.requireNonNullElse(headers.getValue(Constants.BUNDLE_VERSION), "0"));
            facts.setProperty(
                    "description", Objects.requireNonNullElse(headers.getValue(Constants.BUNDLE_DESCRIPTION), ""));
            Files.copy(file, folder.resolve("bundle.jar"));
        }
        PluginFiles plugin = new PluginFiles(facts.getProperty("name", ""), folder, facts);
        if (!NAME.matcher(plugin.name()).matches()) {
            throw new IOException("its name must have 1 to 100 letters, digits, dots, dashes and underscores");
        }
        facts.remove(PluginFiles.PROBLEM);
        plugin.saveFacts();
        return plugin;
    }

    /** Fails unless the file is a bundle. */
    static Attributes headers(Path jar) throws IOException {
        try (JarFile file = new JarFile(jar.toFile())) {
            Manifest manifest = file.getManifest();
            if (manifest == null || manifest.getMainAttributes().getValue(Constants.BUNDLE_SYMBOLICNAME) == null) {
                throw new IOException(jar.getFileName() + " is no bundle: its manifest has no Bundle-SymbolicName");
            }
            return manifest.getMainAttributes();
        } catch (ZipException e) {
            throw new IOException(jar.getFileName() + " is no bundle: it is not a jar or zip file, or is damaged", e);
        }
    }

    static String symbolicName(Attributes headers) {
        return headers.getValue(Constants.BUNDLE_SYMBOLICNAME)
                .replaceFirst(";.*", "")
                .strip();
    }

    /** Only plain names are taken, so no entry can land outside the folder. */
    private static void extractJars(Path archive, Path folder) throws IOException {
        try (ZipFile zip = new ZipFile(archive.toFile())) {
            long room = MOST_BYTES;
            byte[] buffer = new byte[1 << 16];
            for (ZipEntry entry : Collections.list(zip.entries())) {
                if (!entry.getName().endsWith(".jar")
                        || !NAME.matcher(entry.getName()).matches()) {
                    continue;
                }
                try (InputStream in = zip.getInputStream(entry);
                        OutputStream out = Files.newOutputStream(folder.resolve(entry.getName()))) {
                    for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                        room -= count;
                        if (room < 0) {
                            throw new IOException("it unpacks to more than 1 GiB");
                        }
                        out.write(buffer, 0, count);
                    }
                }
            }
        }
    }
}
