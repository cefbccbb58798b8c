/* public class Main { public static void main(String[] args) {} } */
class Decoy {
    String text = "class Main { public static void main(String[] a) {} }";
    void main(int other) {}
}

class Real {
    public static void main(String[] args) throws Exception {
        System.out.println(5);
    }
}
