package org.minojudge.core.language;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.minojudge.core.sandbox.BoxRequest;
import org.minojudge.core.size.DataSize;

/** Asks for a sandboxed JVM of the judge's own JDK, for a tool that reads untrusted text. */
public final class ToolJvm {
    private ToolJvm() {}

    public static BoxRequest request(List<String> arguments, DataSize memory, DataSize output) throws IOException {
        Jdk jdk = new Jdk(Path.of(System.getProperty("java.home")));
        List<String> command = new ArrayList<>(
                List.of(jdk.java(), "-XX:-UsePerfData", "-XX:-UseContainerSupport", "-XX:+DisplayVMOutputToStderr"));
        command.addAll(arguments);
        return jdk.offerTo(new BoxRequest(command, memory, output));
    }
}
