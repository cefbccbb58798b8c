// crash=INDEX_OUT_OF_BOUNDS
public class Main {
    public static void main(String[] args) throws Exception {
        new Thread(() -> System.out.println(args[1])).start();
    }
}
