package org.minojudge.core.grading;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** Tests run in several processes, and one installs a language only while it holds this lock. */
final class InstallLock {
    private InstallLock() {}

    /** Waits for the lock, which is held until the channel is closed. */
    static FileChannel take() throws IOException {
        Path lock = Files.createDirectories(Path.of("target")).resolve("install.lock");
        FileChannel turn = FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        turn.lock();
        return turn;
    }
}
