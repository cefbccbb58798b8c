// crash=EXCEPTION
public class Main {
    public static void main(String[] args) throws Exception {
        throw new IllegalStateException("secret");
    }
}
