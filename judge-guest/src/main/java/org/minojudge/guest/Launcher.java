package org.minojudge.guest;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;

/**
 * Warms up, says that it is ready, waits for one program, and runs it as {@code java} would. It shares its process
 * with that program, so the judge trusts nothing that it does after the hand-over.
 */
public final class Launcher implements Thread.UncaughtExceptionHandler {
    private final PrintStream errors = System.err;

    private Launcher() {}

    /**
     * Takes the names of the {@link WarmUp}s to run, and of classes to load. The message is the main class, the number of arguments, the
     * arguments, and then the name and bytes of each class and file.
     */
    public static void main(String[] warmUps) throws IOException, ReflectiveOperationException {
        Launcher launcher = new Launcher();
        Thread.setDefaultUncaughtExceptionHandler(launcher);
        for (String name : warmUps) {
            if (name.indexOf('.') < 0) {
                WarmUp.valueOf(name).run();
            } else {
                Class.forName(name, true, ClassLoader.getSystemClassLoader());
            }
        }
        Thread.UncaughtExceptionHandler onCrash =
                System.getProperty(Sampler.PROPERTY) == null ? launcher : Sampler.start();
        List<byte[]> message;
        try (InputStream in = Wire.fromJudge();
                OutputStream out = Wire.toJudge()) {
            out.write(1);
            message = Wire.read(in);
        }
        if (message.isEmpty()) {
            return;
        }
        String[] arguments = Wire.texts(message.subList(2, 2 + Integer.parseInt(Wire.text(message.get(1)))));
        ClassLoader loader = new ProgramLoader(message.subList(2 + arguments.length, message.size()));
        try {
            callMain(loader, Wire.text(message.get(0)), arguments);
        } catch (InvocationTargetException wrapper) {
            onCrash.uncaughtException(Thread.currentThread(), requireNonNull(wrapper.getCause()));
        }
    }

    /** Also calls the instance and parameterless forms, which the compile server offers from Java 25. */
    static void callMain(ClassLoader loader, String mainClass, String[] arguments) throws ReflectiveOperationException {
        Thread.currentThread().setContextClassLoader(loader);
        Class<?> type = Class.forName(mainClass, true, loader);
        Method main;
        try {
            main = type.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException parameterless) {
            main = type.getDeclaredMethod("main");
        }
        main.setAccessible(true);
        Object instance = null;
        if (!Modifier.isStatic(main.getModifiers())) {
            Constructor<?> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            instance = constructor.newInstance();
        }
        main.invoke(instance, main.getParameterCount() == 0 ? new Object[0] : new Object[] {arguments});
    }

    /** A crash in any thread ends the run. Left to the JVM, one in a second thread would pass for a wrong answer. */
    @Override
    public void uncaughtException(Thread thread, Throwable failure) {
        try {
            for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
                cause.setStackTrace(withoutLauncher(cause.getStackTrace()));
            }
            errors.append("Exception in thread \"").append(thread.getName()).append("\" ");
            failure.printStackTrace(errors);
            errors.flush();
        } finally {
            Runtime.getRuntime().halt(1);
        }
    }

    /** Also short enough that the exception's name is never lost in the part of the stream that the judge cuts. */
    private static StackTraceElement[] withoutLauncher(StackTraceElement[] frames) {
        int end = frames.length;
        if (end > 0 && frames[end - 1].getClassName().equals(Launcher.class.getName())) {
            while (end > 0
                    && (frames[end - 1].getModuleName() != null
                            || frames[end - 1].getClassName().equals(Launcher.class.getName()))) {
                end--;
            }
        }
        return Arrays.copyOf(frames, Math.min(end, 30));
    }
}
