package org.minojudge.core.language;

import java.io.IOException;
import java.nio.file.Path;
import org.minojudge.core.sandbox.Box;
import org.minojudge.core.size.DataSize;

/** A compiled program, which may be started many times and from several threads. */
public interface Launchable {
    /** Returns its sandbox with the clock running. The caller awaits and closes it. */
    Box launch(Launch launch) throws IOException, InterruptedException;

    /** Says why a run that did not succeed failed. */
    Symptoms symptoms();

    /** Holds its files, and any that its compiler wrote, for a sandbox to read. */
    Path folder() throws IOException;

    /** The size of its own files that a submission finds in its working folder. */
    DataSize workingFilesSize();

    /** False once something has deleted files that it cannot make again. */
    default boolean isIntact() {
        return true;
    }

    /** Whether one process can run it several times, as {@link org.minojudge.guest.Repeater} does. */
    default boolean isRepeatable() {
        return false;
    }

    /** Frees what it holds on disk. */
    void discard();
}
