public class Touch {
    static byte[] all = new byte[MEBIBYTES << 20];

    public static void main(String[] args) {
        java.util.Arrays.fill(all, (byte) 1);
        System.out.println("done");
    }
}
