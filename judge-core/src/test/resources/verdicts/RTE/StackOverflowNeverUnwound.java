// crash=STACK_OVERFLOW time=1000 memory=32
public class Main {
    public static void main(String[] args) {
        try {
            main(args);
        } finally {
            while (true) {}
        }
    }
}
