package org.minojudge.web.db;

import java.nio.file.Path;
import java.util.List;
import org.minojudge.core.size.DataSize;

/** A disk that only one command has, and that ends with it. */
public final class SmallDisk {
    private SmallDisk() {}

    /** The words to put before the command. */
    public static List<String> at(Path folder, DataSize size) {
        return List.of(
                "bwrap",
                "--unshare-user",
                "--die-with-parent",
                "--dev-bind",
                "/",
                "/",
                "--size",
                Long.toString(size.bytes()),
                "--tmpfs",
                folder.toString(),
                // Made inside, since another user could not make a file there.
                "sh",
                "-c",
                "touch \"$0/ballast\" && exec \"$@\"",
                folder.toString());
    }

    /** An empty file on the disk, by which to fill it. */
    public static Path ballast(ProcessHandle started, Path folder) {
        return Path.of("/proc/" + started.children().findFirst().orElseThrow().pid() + "/root" + folder, "ballast");
    }
}
