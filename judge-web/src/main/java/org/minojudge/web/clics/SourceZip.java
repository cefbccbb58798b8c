package org.minojudge.web.clics;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.minojudge.core.language.Source;
import org.minojudge.web.http.HttpError;

/** A submission's one file, in the zip that CLICS carries it in. */
final class SourceZip {
    static final String TYPE = "application/zip";

    private static final int MOST_ENTRIES = 20;

    private SourceZip() {}

    static byte[] pack(String name, byte[] source, Instant time) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            ZipEntry entry = new ZipEntry(name);
            entry.setTime(time.toEpochMilli());
            zip.putNextEntry(entry);
            zip.write(source);
        }
        return bytes.toByteArray();
    }

    /** Folders and what macOS adds are passed over. Never inflates an entry past the size of a source. */
    static byte[] unpack(String base64) {
        List<byte[]> files = new ArrayList<>();
        int entries = 0;
        // Names are not used, and in this character set any bytes are a name.
        try (ZipInputStream zip = new ZipInputStream(
                new ByteArrayInputStream(Base64.getMimeDecoder().decode(base64)), ISO_8859_1)) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                byte[] content = zip.readNBytes((int) Source.SIZE_LIMIT.bytes() + 1);
                if (content.length > Source.SIZE_LIMIT.bytes()) {
                    throw HttpError.of(413, "submission.too-large", Source.SIZE_LIMIT)
                            .inField("files");
                }
                if (++entries > MOST_ENTRIES) {
                    throw notOneFile("files");
                }
                if (!entry.isDirectory() && !entry.getName().matches("__MACOSX/.*|(.*/)?\\.DS_Store")) {
                    files.add(content);
                }
            }
        } catch (IOException | IllegalArgumentException damaged) {
            throw notAZip();
        }
        if (files.size() != 1) {
            throw entries == 0 ? notAZip() : notOneFile("files");
        }
        return files.get(0);
    }

    static HttpError notOneFile(String field) {
        return HttpError.badRequest("clics.one-file").inField(field);
    }

    static HttpError notAZip() {
        return HttpError.badRequest("clics.not-a-zip").inField("files");
    }
}
