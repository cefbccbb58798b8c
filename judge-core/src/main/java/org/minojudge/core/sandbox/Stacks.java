package org.minojudge.core.sandbox;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the stacks of a running program in its {@code smaps}: each lies right above a few guard pages. */
final class Stacks {
    private static final Pattern ANONYMOUS = Pattern.compile("(\\w+)-(\\w+) (\\S+) \\w+ 00:00 0 *");
    private static final Pattern RESIDENT = Pattern.compile("Rss: +(\\d+) kB");

    /** No guard is larger, nor the end of a stack that a runtime keeps for itself. */
    private static final long MARGIN_BYTES = 1 << 20;

    /** A runtime's own threads have less. */
    private static final long LEAST_STACK_BYTES = 16 << 20;

    private Stacks() {}

    /** Whether some thread has used its stack to the end. */
    static boolean anyFilled(long pid) {
        try (BufferedReader smaps = Files.newBufferedReader(Path.of("/proc/" + pid + "/smaps"), ISO_8859_1)) {
            long guardEnd = 0;
            long stackBytes = 0;
            for (String line = smaps.readLine(); line != null; line = smaps.readLine()) {
                Matcher mapping = ANONYMOUS.matcher(line);
                Matcher resident = RESIDENT.matcher(line);
                if (mapping.matches()) {
                    long start = Long.parseUnsignedLong(mapping.group(1), 16);
                    long end = Long.parseUnsignedLong(mapping.group(2), 16);
                    stackBytes = start == guardEnd ? end - start : 0;
                    guardEnd = mapping.group(3).equals("---p") && end - start <= MARGIN_BYTES ? end : 0;
                } else if (resident.matches()) {
                    long unused = stackBytes - Long.parseLong(resident.group(1)) * 1024;
                    if (stackBytes >= LEAST_STACK_BYTES && unused <= MARGIN_BYTES) {
                        return true;
                    }
                    stackBytes = 0;
                }
            }
            return false;
        } catch (IOException ended) {
            return false;
        }
    }
}
