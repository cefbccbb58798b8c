class First {
    public static void main(String[] args) throws Exception {
        System.out.println(0);
    }
}

public class Second {
    public static void main(String[] args) throws Exception {
        System.out.println(5);
    }
}
