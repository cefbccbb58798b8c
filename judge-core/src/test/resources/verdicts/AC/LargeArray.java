public class Main {
    public static void main(String[] args) throws Exception {
        byte[] all = new byte[(int) (0.85 * (256 << 20))];
        java.util.Arrays.fill(all, (byte) 5);
        System.out.println(all[all.length - 1]);
    }
}
