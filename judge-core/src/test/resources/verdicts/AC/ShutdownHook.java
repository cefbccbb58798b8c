public class Main {
    public static void main(String[] args) throws Exception {
        java.io.PrintWriter out = new java.io.PrintWriter(System.out);
        Runtime.getRuntime().addShutdownHook(new Thread(out::flush));
        out.println(5);
    }
}
