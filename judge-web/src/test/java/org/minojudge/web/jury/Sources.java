package org.minojudge.web.jury;

/** Solutions that are long enough for JPlag to compare. */
final class Sources {
    static final String PYTHON = """
            import sys

            def read(line):
                numbers = []
                for word in line.split():
                    if word:
                        numbers.append(int(word))
                return numbers

            def add(numbers):
                total = 0
                while numbers:
                    total += numbers.pop()
                return total

            print(add(read(sys.stdin.readline())))
            """;

    static final String JAVA = """
            import java.util.Scanner;
            public class Main {
                public static void main(String[] args) {
                    Scanner in = new Scanner(System.in);
                    long total = 0;
                    while (in.hasNextLong()) {
                        total += in.nextLong();
                    }
                    System.out.println(total);
                }
            }
            """;

    static final String C = """
            #include <stdio.h>
            int main(void) {
                long total = 0;
                long next = 0;
                for (int i = 0; i < 2; i++) {
                    if (scanf("%ld", &next) == 1) {
                        total += next;
                    }
                }
                printf("%ld\\n", total);
                return 0;
            }
            """;

    private Sources() {}

    /** The same program under other names, one line further down. */
    static String disguised(String source, String commentMark) {
        return commentMark + " 내 풀이\n" + source.replace("total", "answer").replace("numbers", "xs");
    }
}
