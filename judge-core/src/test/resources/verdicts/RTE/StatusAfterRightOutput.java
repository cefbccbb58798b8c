// crash=EXIT_STATUS
public class Main {
    public static void main(String[] args) throws Exception {
        System.out.println(5);
        System.exit(3);
    }
}
