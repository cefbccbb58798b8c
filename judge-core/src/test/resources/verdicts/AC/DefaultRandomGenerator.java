import java.util.random.RandomGenerator;

public class Main {
    public static void main(String[] args) {
        System.out.println(RandomGenerator.getDefault().nextInt(5, 6));
    }
}
