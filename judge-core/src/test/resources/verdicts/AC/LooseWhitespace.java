public class Main {
    public static void main(String[] args) throws Exception {
        System.out.print("5  \r\n\r\n ");
    }
}
