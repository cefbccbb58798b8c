public class Main {
    public static void main(String[] args) throws Exception {
        System.out.println(new long[100_000_000].length);
    }
}
