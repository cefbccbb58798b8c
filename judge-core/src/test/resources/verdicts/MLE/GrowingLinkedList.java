// memory=128 time=2000
public class Main {
    public static void main(String[] args) throws Exception {
        java.util.List<int[]> all = new java.util.LinkedList<>();
        while (true) all.add(new int[2]);
    }
}
