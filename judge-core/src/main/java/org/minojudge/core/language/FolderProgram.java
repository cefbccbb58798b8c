package org.minojudge.core.language;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.minojudge.core.sandbox.Box;
import org.minojudge.core.sandbox.BoxRequest;
import org.minojudge.core.sandbox.Sandbox;
import org.minojudge.core.sandbox.Workspace;

/** A program that is a folder of files, mounted at {@link #FOLDER}, and the command that starts it. */
record FolderProgram(Sandbox sandbox, Path folder, List<String> command, Requests requests, Symptoms symptoms)
        implements Compiled {
    static final String FOLDER = "/box";

    /** Makes a request with the language's own environment, mounts and allowance. */
    interface Requests {
        BoxRequest of(List<String> command, Launch launch);
    }

    @Override
    public Box launch(Launch launch) throws IOException {
        List<String> words =
                Recipe.fill(command, Map.of("memory", launch.memory().mebibytes() + "m"));
        words.addAll(launch.args());
        Box box = sandbox.open(
                launch.applyTo(requests.of(words, launch).mount(folder, FOLDER).stack(launch.memory())));
        try {
            box.feed(launch.input());
            box.start();
            return box;
        } catch (IOException | RuntimeException failure) {
            box.close();
            throw failure;
        }
    }

    @Override
    public void discard() {
        Workspace.delete(folder);
    }
}
