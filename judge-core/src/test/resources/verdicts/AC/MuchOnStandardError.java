public class Main {
    public static void main(String[] args) throws Exception {
        String noise = "x".repeat(100_000);
        for (int i = 0; i < 200; i++) System.err.println(noise);
        System.out.println(5);
    }
}
