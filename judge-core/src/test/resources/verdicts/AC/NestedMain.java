public class Outer {
    private static class Inner {
        public static void main(String... args) { System.out.println(5); }
    }
}
