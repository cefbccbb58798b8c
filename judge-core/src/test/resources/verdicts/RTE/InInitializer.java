// crash=ARITHMETIC
public class Main {
    static int zero, broken = 1 / zero;

    public static void main(String[] args) throws Exception {
        System.out.println(5);
    }
}
