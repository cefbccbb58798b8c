import java.util.Scanner;

public class Scan {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        long sum = 0;
        while (in.hasNextInt()) sum += in.nextInt();
        System.out.printf("%d%n", sum);
    }
}
