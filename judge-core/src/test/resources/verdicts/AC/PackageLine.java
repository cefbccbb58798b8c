package school.week3;

public class Main {
    public static void main(String[] args) throws Exception {
        System.out.println(5);
    }
}
