import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Wrong: gives round brackets to every rectangle, even to those that cross. */
public class OneKind {
    public static void main(String[] args) {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        List<String> lines = in.lines().toList();
        StringBuilder brackets = new StringBuilder();
        for (int column = 0; column < lines.get(0).length(); column++) {
            for (String line : lines) {
                if (line.charAt(column) == '+') {
                    brackets.append(line.startsWith("+-", column) ? '(' : ')');
                    break;
                }
            }
        }
        System.out.println(brackets);
    }
}
