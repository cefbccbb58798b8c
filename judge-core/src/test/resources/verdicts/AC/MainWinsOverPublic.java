public class First {
    public static void main(String[] args) throws Exception {
        System.out.println(0);
    }
}

class Main {
    public static void main(String[] args) throws Exception {
        System.out.println(5);
    }
}
