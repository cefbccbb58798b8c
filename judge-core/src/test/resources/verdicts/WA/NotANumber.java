// tolerance=0.5
public class Main {
    public static void main(String[] args) throws Exception {
        System.out.println(0.0 / 0);
    }
}
