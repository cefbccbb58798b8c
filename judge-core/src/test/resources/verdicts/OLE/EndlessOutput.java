public class Main {
    public static void main(String[] args) throws Exception {
        while (true) System.out.println("5".repeat(999));
    }
}
