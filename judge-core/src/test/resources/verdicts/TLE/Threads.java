public class Main {
    public static void main(String[] args) throws Exception {
        for (int i = 0; i < 4; i++) {
            new Thread(() -> {
                var clock = java.lang.management.ManagementFactory.getThreadMXBean();
                while (clock.getCurrentThreadCpuTime() < 150_000_000) {}
            }).start();
        }
        System.out.println(5);
    }
}
