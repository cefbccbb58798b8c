public class Spin {
    static long state = 1;

    public static void main(String[] args) {
        var clock = java.lang.management.ManagementFactory.getThreadMXBean();
        long start = clock.getCurrentThreadCpuTime();
        while (clock.getCurrentThreadCpuTime() - start < 500_000_000) {
            for (int i = 0; i < 10_000; i++) state = state * 31 + i;
        }
        System.out.println("done");
    }
}
