// memory=64
public class Main {
    static byte[] last;

    public static void main(String[] args) throws Exception {
        for (int i = 0; i < 40_000; i++) last = new byte[100_000];
        System.out.println(5);
    }
}
