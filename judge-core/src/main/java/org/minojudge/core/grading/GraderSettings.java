package org.minojudge.core.grading;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.minojudge.core.size.DataSize;

/** How a grader is set up. Start from {@link #defaults()}. */
public final class GraderSettings {
    private static final DataSize LARGEST_DEFAULT_POOL = DataSize.ofMebibytes(640);

    final int slots;
    final Path javaHome;
    final @Nullable Path languagesFile;
    final DataSize poolMemory;

    private GraderSettings(int slots, Path javaHome, @Nullable Path languagesFile, DataSize poolMemory) {
        if (slots < 1 || poolMemory.bytes() < 0) {
            throw new IllegalArgumentException("A grader needs at least one slot, and a pool of no less than nothing.");
        }
        this.slots = slots;
        this.javaHome = javaHome;
        this.languagesFile = languagesFile;
        this.poolMemory = poolMemory;
    }

    /** A slot for each processor, the running JDK, the built-in languages, and a pool in a sixth of the memory at most. */
    public static GraderSettings defaults() {
        long memory =
                ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize();
        return new GraderSettings(
                Runtime.getRuntime().availableProcessors(),
                Path.of(System.getProperty("java.home")),
                null,
                new DataSize(Math.min(LARGEST_DEFAULT_POOL.bytes(), memory / 6)));
    }

    /** How many programs run at once. */
    public GraderSettings withSlots(int count) {
        return new GraderSettings(count, javaHome, languagesFile, poolMemory);
    }

    /** The JDK that compiles and runs submissions: 17 or later. */
    public GraderSettings withJavaHome(Path home) {
        return new GraderSettings(slots, home, languagesFile, poolMemory);
    }

    /** A file that changes the built-in languages or adds to them. */
    public GraderSettings withLanguagesFile(Path file) {
        return new GraderSettings(slots, javaHome, file, poolMemory);
    }

    /** The memory that waiting JVMs may take; with none, each is started on demand. */
    public GraderSettings withPoolMemory(DataSize budget) {
        return new GraderSettings(slots, javaHome, languagesFile, budget);
    }
}
