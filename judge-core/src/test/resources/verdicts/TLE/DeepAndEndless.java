// time=600
public class Main {
    static long[] table = new long[5_000_000];
    static java.nio.ByteBuffer buffer = java.nio.ByteBuffer.allocateDirect(40 << 20);

    static long depth(int n) {
        while (n == 0) {}
        return 1 + depth(n - 1);
    }

    public static void main(String[] args) {
        System.out.println(depth(500_000));
    }
}
