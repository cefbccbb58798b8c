public class Recurse {
    static int[] last;

    static long down(int depth) {
        if (depth == 0) return 0;
        int[] own = new int[100];
        last = own;
        return down(depth - 1) + own.length;
    }

    public static void main(String[] args) {
        long total = 0;
        for (int round = 0; round < 30; round++) total += down(200_000);
        System.out.println(total > 0 ? "done" : "none");
    }
}
