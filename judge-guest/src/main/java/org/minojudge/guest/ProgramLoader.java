package org.minojudge.guest;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.MalformedURLException;
import java.net.URL;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Loads a program's classes from memory, beside the JDK, and its resources from its files. */
final class ProgramLoader extends ClassLoader {
    private final Map<String, byte[]> classes = new HashMap<>();
    private final List<File> files = new ArrayList<>();

    /** A name that starts with a slash is that of a file, which is written unless it is there. */
    ProgramLoader(List<byte[]> namesAndBytes) throws IOException {
        // Not the platform loader, from which some of the JDK's services, such as its random generators, are hidden.
        super(getSystemClassLoader());
        for (int i = 0; i < namesAndBytes.size(); i += 2) {
            String name = Wire.text(namesAndBytes.get(i));
            if (name.startsWith("/")) {
                place(new File(name), namesAndBytes.get(i + 1));
            } else {
                classes.put(name, namesAndBytes.get(i + 1));
            }
        }
    }

    /** The same program, with none of its classes loaded yet. */
    ProgramLoader anew() throws IOException {
        ProgramLoader other = new ProgramLoader(List.of());
        other.classes.putAll(classes);
        other.files.addAll(files);
        return other;
    }

    private void place(File file, byte[] content) throws IOException {
        files.add(file);
        if (!file.exists()) {
            requireNonNull(file.getParentFile()).mkdirs();
            try (OutputStream out = new FileOutputStream(file)) {
                out.write(content);
            }
        }
    }

    @Override
    protected @Nullable URL findResource(String name) {
        try {
            Enumeration<URL> found = findResources(name);
            return found.hasMoreElements() ? found.nextElement() : null;
        } catch (MalformedURLException impossible) {
            return null;
        }
    }

    /** Any folder may be the root of the resources, as {@code src/main/resources} is. */
    @Override
    protected Enumeration<URL> findResources(String name) throws MalformedURLException {
        List<URL> found = new ArrayList<>();
        for (File file : files) {
            if (file.getPath().endsWith("/".concat(name))) {
                found.add(file.toURI().toURL());
            }
        }
        return Collections.enumeration(found);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        byte[] bytes = classes.get(name);
        if (bytes == null) {
            return super.loadClass(name, resolve);
        }
        synchronized (getClassLoadingLock(name)) {
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
        }
    }
}
