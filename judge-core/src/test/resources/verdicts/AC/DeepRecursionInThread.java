public class Main {
    static long depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }

    public static void main(String[] args) throws Exception {
        new Thread(() -> System.out.println(depth(200_000) / 40_000)).start();
    }
}
