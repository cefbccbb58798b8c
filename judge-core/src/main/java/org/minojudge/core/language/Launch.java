package org.minojudge.core.language;

import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.minojudge.core.sandbox.BoxRequest;
import org.minojudge.core.sandbox.PipePair;
import org.minojudge.core.size.DataSize;

/** One start of a compiled program. Unless told otherwise, it is a submission with no input. */
public final class Launch {
    public static final String FEEDBACK = "feedback";
    private static final DataSize TOOLS_SCRATCH = DataSize.ofMebibytes(256);
    /** For what a program writes beside its output. */
    private static final DataSize SPARE_SCRATCH = DataSize.ofMebibytes(16);

    final DataSize memory;
    final DataSize output;
    List<String> args = List.of();
    boolean tool;
    boolean repeated;

    @Nullable
    Path input;

    private final Map<String, Path> files = new LinkedHashMap<>();
    private boolean feedback;
    private boolean writing;
    private @Nullable String outputName;
    private PipePair.@Nullable Side side;
    private @Nullable List<Path> among;
    private @Nullable Consumer<BoxRequest> adjustment;

    /** @param memory the problem's limit, without the language's allowance */
    public Launch(DataSize memory, DataSize output) {
        this.memory = memory;
        this.output = output;
    }

    public Launch input(@Nullable Path file) {
        input = file;
        return this;
    }

    public Launch args(List<String> words) {
        args = words;
        return this;
    }

    /** Copies files into the working folder, in place of any of these names. */
    public Launch files(Map<String, Path> byName) {
        files.keySet().removeIf(name -> collides(name, byName.keySet()));
        files.putAll(byName);
        return this;
    }

    /** For a setter's program, which may start processes, and does not start among its own files. */
    public Launch asTool() {
        tool = true;
        return this;
    }

    /** For a {@linkplain Launchable#isRepeatable repeatable} program, whose input then lists its runs. */
    public Launch repeated() {
        repeated = true;
        return this;
    }

    /** Gives it the folder {@link #FEEDBACK}, which is kept for the judge to read. */
    public Launch withFeedback() {
        feedback = true;
        return this;
    }

    /** Gives it room to write files up to its output limit, such as the named one, and keeps them for the judge to read. */
    public Launch writing(@Nullable String name) {
        writing = true;
        outputName = name;
        return this;
    }

    public Launch talkingAs(PipePair.@Nullable Side conversationSide) {
        side = conversationSide;
        return this;
    }

    /** Starts it in a folder that holds these and nothing else. */
    public Launch among(List<Path> filesAndFolders) {
        among = filesAndFolders;
        return this;
    }

    /** For a diagnosis, whose instruments need more of the sandbox. */
    Launch adjusted(Consumer<BoxRequest> change) {
        adjustment = change;
        return this;
    }

    /** Whether a sandbox made before anything was known of this launch but its limits would do. */
    boolean isPlain() {
        return files.isEmpty() && !tool && !feedback && !writing && side == null && among == null && adjustment == null;
    }

    /** Those of a program's own files that have a place in its working folder. */
    List<String> admit(Collection<String> own) {
        return own.stream()
                .filter(name -> !tool && !collides(name, files.keySet()))
                .filter(name -> outputName == null || !SourceFolders.collide(name, outputName))
                .toList();
    }

    private static boolean collides(String name, Set<String> others) {
        return others.stream().anyMatch(other -> SourceFolders.collide(name, other));
    }

    BoxRequest applyTo(BoxRequest request) {
        request.files(files);
        if (among != null) {
            request.among(among);
        }
        if (tool) {
            request.manyProcesses().scratch(TOOLS_SCRATCH);
        }
        if (writing) {
            request.scratch(output.plus(SPARE_SCRATCH)).keepScratch();
        }
        if (feedback) {
            request.folder(FEEDBACK).keepScratch();
        }
        if (adjustment != null) {
            adjustment.accept(request);
        }
        return side == null ? request : request.talkingAs(side);
    }
}
