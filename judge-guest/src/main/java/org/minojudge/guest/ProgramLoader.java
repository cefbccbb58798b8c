package org.minojudge.guest;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Loads a program's classes from memory, beside the JDK. */
final class ProgramLoader extends ClassLoader {
    private final Map<String, byte[]> classes = new HashMap<>();

    ProgramLoader(List<byte[]> namesAndBytes) {
        // Not the platform loader, from which some of the JDK's services, such as its random generators, are hidden.
        super(getSystemClassLoader());
        for (int i = 0; i < namesAndBytes.size(); i += 2) {
            classes.put(Wire.text(namesAndBytes.get(i)), namesAndBytes.get(i + 1));
        }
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
