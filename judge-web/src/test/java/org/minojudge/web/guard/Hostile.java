package org.minojudge.web.guard;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Map;
import org.minojudge.web.catalog.SumProblem;
import org.minojudge.web.http.Json;

/** Texts that would make a formula, an element, an attribute, a header or an event, were they not treated as text. */
final class Hostile {
    /** The name of whatever they would make. */
    static final String MARK = "x-evil";

    static final String TAG = "<x-evil>\" x-evil=\"' x-evil='";
    static final String TEXT = "=1+1" + TAG + "></textarea></title></script></select><x-evil>{0}";
    static final String LINES = TEXT + "\r\nx-evil: 1\r\n\r\n<x-evil>\n\nx-evil: 2\n";
    static final String FILE_NAME = "<x-evil>' x-evil='";
    static final String PICTURE = "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"9\" height=\"9\"><x-evil/></svg>";

    /** Long enough for its copy to be noticed. */
    static final String RIGHT = "# " + TEXT + "\n" + """
            def numbers(line):
                found = []
                for word in line.split():
                    if word:
                        found.append(int(word))
                return found

            def total(values):
                result = 0
                while values:
                    result += values.pop()
                return result

            print(total(numbers(input())))
            """;

    static final String WRONG = """
            import sys
            print(%1$s)
            print(%1$s, file=sys.stderr)
            """.formatted(quote(LINES));

    /** The compiler quotes it. */
    static final String BROKEN = TEXT + "\n";

    private Hostile() {}

    static String roster() {
        String cell = '"' + TEXT.replace("\"", "\"\"") + '"';
        return "username,name,team,student number\npupil," + cell + "," + cell + "," + cell + "\n";
    }

    /** The sum problem, with all that help needs, and such a text wherever a setter can put one. */
    static Map<String, String> problem() {
        Map<String, String> files = SumProblem.files();
        files.put("problem.yaml", """
                problem_format_version: 2025-09
                name: %1$s
                source: %1$s
                keywords: [%2$s]
                uuid: 0b0e5f0c-6a55-4d0e-9d0c-3f1f1b7e0a02
                limits: {time_limit: 2, memory: 256}
                """.formatted(quote(TEXT), quote(TAG)));
        files.put("mino.yaml", """
                generator: {program: generators/make.py, min_size: 1, max_size: 1}
                visualizer: draw.py
                hints: {wrong_answer/wrong.py: {en: %s}}
                """.formatted(quote(LINES)));
        String text = "Add $a + b$.\n\n" + LINES + "\n![A figure](figure.svg)\n";
        files.remove("statement/problem.ko.md");
        files.put("statement/problem.en.md", text);
        files.put("statement/figure.svg", PICTURE);
        files.put("solution/solution.en.md", text);
        files.put("solution/figure.svg", PICTURE);
        files.put("data/sample/1.in", "1 2\n" + LINES.replace("\r", ""));
        files.put("generators/make.py", "import sys\nprint(int(sys.argv[1]) % 3, 4)\n");
        files.put("input_validators/check.py", "import sys\nsys.exit(42)\n");
        files.put("draw.py", "print(" + quote(PICTURE) + ")\n");
        files.put("submissions/accepted/sum.py", RIGHT);
        files.put("submissions/wrong_answer/wrong.py", WRONG);
        return files;
    }

    /** As JSON, YAML and Python all write a string. */
    private static String quote(String text) {
        return new String(Json.MAPPER.writeValueAsBytes(text), UTF_8);
    }
}
