public class Main {
    public static void main(String[] args) throws Exception {
        java.util.List<Object> all = new java.util.ArrayList<>();
        while (true) all.add(java.nio.ByteBuffer.allocateDirect(16 << 20));
    }
}
