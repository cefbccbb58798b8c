package org.minojudge.guest;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;

/**
 * Runs a program several times in one JVM, each time with its classes loaded anew. The {@link Launcher} starts
 * it in the program's place. If any run ends the JVM, no output at all is printed.
 */
public final class Repeater {
    private Repeater() {}

    /**
     * Takes the name of the main class. Standard input has a message for each run, which is its input and then its
     * arguments. Standard output gets one message, with the output of each run.
     */
    public static void main(String[] mainClass) throws IOException, ReflectiveOperationException, InterruptedException {
        ProgramLoader program = (ProgramLoader) Thread.currentThread().getContextClassLoader();
        InputStream runs = new ByteArrayInputStream(System.in.readAllBytes());
        PrintStream realOutput = System.out;
        List<byte[]> outputs = new ArrayList<>();
        for (List<byte[]> run = Wire.read(runs); !run.isEmpty(); run = Wire.read(runs)) {
            outputs.add(run(program.anew(), mainClass[0], run.get(0), Wire.texts(run.subList(1, run.size()))));
        }
        realOutput.write(Wire.encode(outputs));
        realOutput.flush();
    }

    private static byte[] run(ClassLoader loader, String mainClass, byte[] input, String[] arguments)
            throws IOException, ReflectiveOperationException, InterruptedException {
        ByteArrayInputStream unread = new ByteArrayInputStream(input);
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setIn(unread);
        // Buffered as the real one is, so that the same unflushed bytes are lost.
        System.setOut(new PrintStream(new BufferedOutputStream(printed), true, UTF_8));
        Launcher.callMain(loader, mainClass, arguments);
        awaitOtherThreads();
        if (input.length > 0 && unread.available() == input.length) {
            throw new IOException("The program did not read System.in, and may have looked for its input elsewhere.");
        }
        return printed.toByteArray();
    }

    /** As a JVM does before it exits. */
    private static void awaitOtherThreads() throws InterruptedException {
        for (boolean waited = true; waited; ) {
            waited = false;
            Thread[] threads = new Thread[2 * Thread.activeCount()];
            for (int i = Thread.enumerate(threads) - 1; i >= 0; i--) {
                if (!threads[i].isDaemon() && !threads[i].equals(Thread.currentThread())) {
                    threads[i].join();
                    waited = true;
                }
            }
        }
    }
}
