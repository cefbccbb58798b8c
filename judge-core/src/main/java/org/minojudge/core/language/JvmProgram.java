package org.minojudge.core.language;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.minojudge.core.sandbox.Box;
import org.minojudge.core.sandbox.BoxRequest;
import org.minojudge.core.sandbox.Workspace;
import org.minojudge.core.size.DataSize;
import org.minojudge.guest.Repeater;
import org.minojudge.guest.WarmUp;
import org.minojudge.guest.Wire;

/** A Java program's classes and files. Both travel to a JVM in one message, so that any waiting one will do. */
final class JvmProgram implements Launchable {
    /** The launcher writes them on the program's time, so larger files are in place before it starts. */
    private static final DataSize LARGEST_SENT = DataSize.ofMebibytes(1);

    private final JvmToolchain jvms;
    private final List<byte[]> compiled;
    private final Map<String, byte[]> files;
    private final DataSize size;
    private final List<String> resources;
    private final List<WarmUp> warmUps;
    private final Symptoms symptoms;
    /** Few are ever asked for their files, so these reach the disk only then. */
    private final KeptFolder folder;

    /** @param compiled the main class's name, then the name and bytes of each class */
    JvmProgram(JvmToolchain jvms, Workspace workspace, Assembly assembly, List<byte[]> compiled) {
        this.jvms = jvms;
        this.compiled = compiled;
        Recipe recipe = assembly.recipe();
        Map<String, byte[]> working = assembly.workingFiles();
        // A lone source is of no use to its program, and writing it would slow the most common run.
        files = working.size() == 1 ? Map.of() : working;
        size = assembly.own().withFiles(files).size();
        resources =
                files.keySet().stream().filter(name -> !recipe.isSource(name)).toList();
        warmUps = WarmUp.wantedBy(new String(Wire.encode(compiled), ISO_8859_1));
        symptoms = new Symptoms(recipe.outOfMemory(), recipe.crashes(), true);
        folder = new KeptFolder(workspace, empty -> SourceFolders.write(assembly.workingFiles(), empty));
    }

    @Override
    public Box launch(Launch launch) throws IOException, InterruptedException {
        byte[] main = launch.repeated ? Wire.bytes(Repeater.class.getName()) : compiled.get(0);
        List<String> args = launch.repeated ? List.of(Wire.text(compiled.get(0))) : launch.args;
        List<byte[]> message = new ArrayList<>(List.of(main, Wire.bytes("" + args.size())));
        args.forEach(argument -> message.add(Wire.bytes(argument)));
        message.addAll(compiled.subList(1, compiled.size()));
        List<String> working = launch.admit(files.keySet());
        boolean sent = !size.exceeds(LARGEST_SENT);
        for (String name : launch.tool ? resources : working) {
            message.add(Wire.bytes((launch.tool ? FolderProgram.FOLDER : BoxRequest.SCRATCH) + "/" + name));
            message.add(sent && !launch.tool ? requireNonNull(files.get(name)) : new byte[0]);
        }
        Optional<Box> waiting = sent ? jvms.handToWaiting(launch, message) : Optional.empty();
        if (waiting.isPresent()) {
            return waiting.get();
        }
        BoxRequest request = jvms.request(launch.memory, launch.output, launch.tool ? List.of() : warmUps, launch.tool);
        if (launch.tool && !resources.isEmpty()) {
            request.mount(folder.get(), FolderProgram.FOLDER);
        }
        if (!sent) {
            Path onDisk = folder();
            working.forEach(name -> request.files(Map.of(name, onDisk.resolve(name))));
        }
        return jvms.handToNew(request, launch, message);
    }

    /** The name and the bytes of each in turn. */
    List<byte[]> classes() {
        return compiled.subList(1, compiled.size());
    }

    /** What a shutdown hook prints would come after the last run. */
    @Override
    public boolean isRepeatable() {
        return compiled.stream().noneMatch(part -> new String(part, ISO_8859_1).contains("addShutdownHook"));
    }

    @Override
    public Symptoms symptoms() {
        return symptoms;
    }

    @Override
    public Path folder() throws IOException {
        return folder.get().path();
    }

    @Override
    public DataSize workingFilesSize() {
        return size;
    }

    @Override
    public void discard() {
        folder.discard();
    }
}
