package org.minojudge.core.statement;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** Points images and links at the files beside the statement, and takes out every address that is not safe. */
final class Figures {
    /** In order of preference: browsers cannot show a PDF as an image. */
    private static final List<String> EXTENSIONS = List.of("png", "jpg", "jpeg", "svg", "gif", "webp", "pdf");

    private static final Pattern FIGURE = Pattern.compile("(?i)(.+)\\.(" + String.join("|", EXTENSIONS) + ")");
    private static final Pattern PRINT_ONLY = Pattern.compile("(?i)\\.(pdf|eps)$");
    private static final Pattern SAFE_LINK = Pattern.compile("(?i)(https?://|mailto:|#|/[a-z]).*");
    private static final Pattern LEAVES_FOLDER = Pattern.compile("^/|(^|/)\\.\\.(/|$)|[:\\\\\\p{Cntrl}]");

    private final Predicate<String> exists;
    private final UnaryOperator<String> url;
    private final Warnings warnings;
    private final Set<String> used = new HashSet<>();

    Figures(Predicate<String> exists, UnaryOperator<String> url, Warnings warnings) {
        this.exists = exists;
        this.url = url;
        this.warnings = warnings;
    }

    /** Returns the files that are now referred to. */
    Set<String> resolve(Element body) {
        body.select("a[href]").forEach(this::resolveLink);
        body.select("img").forEach(this::resolveImage);
        return used;
    }

    private void resolveLink(Element link) {
        String target = link.attr("href").strip();
        if (SAFE_LINK.matcher(target).matches()) {
            link.attr("href", target).attr("rel", "noopener noreferrer");
            return;
        }
        Optional<String> file = find(target, Stream::of);
        if (file.isPresent()) {
            link.attr("href", use(file.get()));
        } else {
            warnings.add("A link is neither a web address nor a figure, and was left out: " + target);
            link.removeAttr("href");
        }
    }

    private void resolveImage(Element image) {
        String source = image.attr("src").strip();
        Optional<String> file = find(source, Figures::spellings);
        if (file.isEmpty()) {
            warnings.add("The figure " + source + " is not an image in the statement's folder.");
            String alt = image.attr("alt");
            image.replaceWith(
                    new Element("span").addClass("missing-figure").text("[" + (alt.isEmpty() ? "figure" : alt) + "]"));
        } else if (PRINT_ONLY.matcher(file.get()).find()) {
            warnings.add("The figure " + file.get() + " is shown as a link: add a PNG or SVG of the same name.");
            image.replaceWith(new Element("a")
                    .addClass("pdf-figure")
                    .attr("href", use(file.get()))
                    .text(file.get()));
        } else {
            image.attr("src", use(file.get())).attr("alt", image.attr("alt"));
        }
    }

    private String use(String file) {
        used.add(file);
        return url.apply(file);
    }

    private Optional<String> find(String address, Function<String, Stream<String>> spellings) {
        return Stream.of(address, decoded(address))
                .filter(name ->
                        name.length() < 256 && !LEAVES_FOLDER.matcher(name).find())
                .map(name -> Arrays.stream(name.split("/"))
                        .filter(part -> !part.isEmpty() && !part.equals("."))
                        .collect(Collectors.joining("/")))
                .flatMap(spellings)
                .filter(FIGURE.asMatchPredicate())
                .filter(exists)
                .findFirst();
    }

    private static Stream<String> spellings(String name) {
        String stem = PRINT_ONLY.matcher(name).replaceFirst("");
        Stream<String> completed = EXTENSIONS.stream()
                .flatMap(extension -> Stream.of(extension, extension.toUpperCase(Locale.ROOT)))
                .map(extension -> stem + "." + extension);
        return Stream.concat(Stream.of(stem), completed);
    }

    private static String decoded(String address) {
        try {
            return URLDecoder.decode(address.replace("+", "%2B"), UTF_8);
        } catch (IllegalArgumentException literalPercentSign) {
            return address;
        }
    }
}
