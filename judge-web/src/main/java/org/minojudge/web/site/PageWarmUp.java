package org.minojudge.web.site;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.minojudge.core.threads.Daemons;
import org.minojudge.web.catalog.Catalog;
import org.minojudge.web.catalog.ProblemAccess;
import org.minojudge.web.statement.StatementFormat;
import org.minojudge.web.statement.StatementRenderer;
import org.minojudge.web.submission.Submission;
import org.minojudge.web.submission.SubmissionFilter;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Pays for the first views after a start before people come. It views the public pages as a visitor, which loads the
 * libraries, the boards and the database's busiest pages. It has no account, so of the other pages it only loads the classes.
 */
final class PageWarmUp implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(PageWarmUp.class);
    private static final Duration PATIENCE = Duration.ofSeconds(10);
    private static final int BOARDS = 2;
    /** They bring libraries that most sites never need. */
    private static final List<String> LEFT_UNLOADED = List.of("org/minojudge/web/lti/", "org/minojudge/web/signin/");

    /** The first formula loads KaTeX, which takes longer than any page. */
    private static final String STATEMENT =
            "# A\n\n- *b* `c` $1 \\le n_i \\le 10^9$\n\n$$\\sum_{i=1}^n \\frac{a}{b} = O(n \\log n)$$\n";

    private final Site site;
    private final Thread thread = Daemons.named("page-warm-up").newThread(this::run);
    private volatile boolean closed;

    PageWarmUp(Site site) {
        this.site = site;
    }

    void start() {
        thread.start();
    }

    private void run() {
        try {
            for (String path : paths()) {
                if (!closed) {
                    view(path);
                }
            }
            // Nearly every page names people, and a search reads them all into the database's cache.
            if (!closed) {
                site.accounts().accounts().search("no such name", Optional.empty(), "", 1);
            }
            StatementRenderer.render(STATEMENT, StatementFormat.MARKDOWN, figure -> false, figure -> figure);
            loadClasses();
        } catch (IOException | URISyntaxException | RuntimeException | LinkageError failure) {
            LOG.debug("The pages were not all readied", failure);
        }
    }

    private List<String> paths() {
        List<String> paths = new ArrayList<>(
                List.of("/", "/static/site.css", "/signin", "/problems", "/submissions", "/contests", "/ranking"));
        Catalog catalog = site.problems().catalog();
        catalog.all().stream()
                .filter(problem -> catalog.access(null, problem) == ProblemAccess.OPEN)
                .findFirst()
                .map(problem -> "/problems/" + problem.slug())
                .ifPresent(problem -> paths.addAll(List.of(problem, problem + "/statistics", "/api/problems")));
        for (Submission last : site.submissions().submissions().before(Long.MAX_VALUE, SubmissionFilter.ALL, 1)) {
            paths.add("/submissions/" + last.id());
            paths.add("/users/" + last.authorName());
        }
        site.contests().contests().inUse().stream()
                .filter(contest -> contest.schedule()
                        .start()
                        .isBefore(site.contests().contests().now()))
                .limit(BOARDS)
                .map(contest -> "/contests/" + contest.slug())
                .forEach(contest -> paths.addAll(List.of(contest, contest + "/scoreboard")));
        return paths;
    }

    private void view(String path) throws IOException {
        HttpURLConnection connection =
                (HttpURLConnection) URI.create(site.url() + path).toURL().openConnection(Proxy.NO_PROXY);
        connection.setConnectTimeout((int) PATIENCE.toMillis());
        connection.setReadTimeout((int) PATIENCE.toMillis());
        connection.setInstanceFollowRedirects(false);
        connection.setRequestProperty("Accept", "text/html");
        connection.setRequestProperty("Accept-Encoding", "gzip");
        try {
            if (connection.getResponseCode() == HttpURLConnection.HTTP_OK) {
                try (InputStream page = connection.getInputStream()) {
                    page.transferTo(OutputStream.nullOutputStream());
                }
            }
        } finally {
            connection.disconnect();
        }
    }

    /** The site's own and its templates. */
    private void loadClasses() throws IOException, URISyntaxException {
        Path source = Path.of(
                Site.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        if (Files.isDirectory(source)) {
            loadClasses(source);
            return;
        }
        try (FileSystem jar = FileSystems.newFileSystem(source)) {
            loadClasses(jar.getPath("/"));
        }
    }

    private void loadClasses(Path root) throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            files.takeWhile(any -> !closed)
                    .map(file -> root.relativize(file).toString())
                    .filter(file -> file.endsWith(".class"))
                    .filter(file -> LEFT_UNLOADED.stream().noneMatch(file::startsWith))
                    .forEach(file ->
                            load(file.substring(0, file.lastIndexOf('.')).replace('/', '.')));
        }
    }

    @SuppressWarnings("ReturnValueIgnored") // Asking has the JVM verify and link the class, without running any of it.
    private static void load(String name) {
        try {
            Class.forName(name, false, Site.class.getClassLoader()).getDeclaredConstructors();
        } catch (ClassNotFoundException | LinkageError absent) {
            LOG.debug("{} was not loaded", name, absent);
        }
    }

    /** It is not interrupted, since that would close H2's file. */
    @Override
    public void close() {
        closed = true;
    }
}
