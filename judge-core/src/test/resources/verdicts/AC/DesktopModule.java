public class Main {
    public static void main(String[] args) throws Exception {
        System.out.println(new java.awt.Point(5, 0).x);
    }
}
