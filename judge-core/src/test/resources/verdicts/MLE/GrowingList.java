// memory=128 time=2000
public class Main {
    public static void main(String[] args) throws Exception {
        java.util.List<Integer> all = new java.util.ArrayList<>();
        for (int i = 0; ; i++) all.add(i);
    }
}
