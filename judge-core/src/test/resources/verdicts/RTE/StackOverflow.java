// crash=STACK_OVERFLOW time=1000 memory=64
public class Main {
    public static void main(String[] args) throws Exception {
        main(args);
    }
}
