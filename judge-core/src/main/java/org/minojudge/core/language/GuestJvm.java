package org.minojudge.core.language;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;
import org.minojudge.core.sandbox.BoxRequest;
import org.minojudge.core.sandbox.Workspace;
import org.minojudge.core.size.DataSize;
import org.minojudge.guest.Launcher;
import org.minojudge.guest.Rehearsal;
import org.minojudge.guest.Wire;

/** Makes sandbox requests for JVMs that run one of the guest module's main classes. */
final class GuestJvm {
    private static final String FOLDER = "/guest";
    private static final String JAR = "guest.jar";
    /** On the boot path the JVM reads the jar itself, which is quicker than a class loader written in Java. */
    private static final String CLASS_PATH = "-Xbootclasspath/a:" + FOLDER + "/" + JAR;

    static final String ARCHIVE = "launcher.jsa";
    /** The JVM's own words must not mix with a program's output, and it must leave no files and attach to nothing. */
    private static final List<String> QUIET = List.of(
            "-XX:-UsePerfData",
            "-XX:+DisableAttachMechanism",
            "-XX:+DisplayVMOutputToStderr",
            "-Xlog:disable",
            "-XX:-UseContainerSupport",
            "-XX:-CreateCoredumpOnCrash",
            "-XX:+SuppressFatalErrorMessage");

    private final Jdk jdk;
    private final Recipe recipe;
    private final Path folder;

    GuestJvm(Workspace workspace, Jdk jdk, Recipe recipe) throws IOException {
        this.jdk = jdk;
        this.recipe = recipe;
        folder = workspace.newFolder();
        copyGuest(folder.resolve(JAR));
        Files.write(
                folder.resolve("rehearsal"),
                Wire.encode(List.of(Wire.bytes(Rehearsal.class.getName()), Wire.bytes("0"))));
        Workspace.publish(folder);
    }

    BoxRequest request(List<String> flags, Class<?> main, List<String> args, DataSize memory, DataSize output) {
        List<String> command = new ArrayList<>(List.of(jdk.java()));
        command.addAll(QUIET);
        command.addAll(flags);
        // The compiler's classes cannot be seen from the boot path.
        command.addAll(main == Launcher.class ? List.of(CLASS_PATH) : List.of("-cp", FOLDER + "/" + JAR));
        command.add(main.getName());
        command.addAll(args);
        return jdk.request(recipe, command, memory, output)
                .mount(folder, FOLDER)
                .controlled();
    }

    /** Makes {@link #ARCHIVE}: the JDK's usual classes and those that the launcher loads, ready to be mapped. */
    BoxRequest archiveRequest(List<String> warmUps) {
        String script = String.join(
                " && ",
                "java -XX:+UseSerialGC -Xmx128m -XX:DumpLoadedClassList=loaded " + CLASS_PATH + " "
                        + Launcher.class.getName() + " " + String.join(" ", warmUps) + " 3<" + FOLDER
                        + "/rehearsal 4>/dev/null",
                "sed -i 's/ id: [0-9]*$//' loaded",
                // Only this collector can write heap objects into the archive, which newer JDKs use with any other.
                "java -XX:+UseG1GC -Xmx128m -Xshare:dump -XX:ExtraSharedClassListFile=loaded -XX:SharedArchiveFile="
                        + ARCHIVE + " " + CLASS_PATH);
        return jdk.request(recipe, List.of("sh", "-c", script), BuildStep.MEMORY, BuildStep.MESSAGES)
                .mount(folder, FOLDER);
    }

    /** The sandbox's id may be unable to reach the installation, so it gets a copy. */
    private static void copyGuest(Path jar) throws IOException {
        Path origin = Path.of(URI.create(
                Wire.class.getProtectionDomain().getCodeSource().getLocation().toString()));
        if (!Files.isDirectory(origin)) {
            Files.copy(origin, jar);
            return;
        }
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar));
                Stream<Path> files = Files.walk(origin)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                out.putNextEntry(new JarEntry(origin.relativize(file).toString()));
                Files.copy(file, out);
            }
        }
    }
}
