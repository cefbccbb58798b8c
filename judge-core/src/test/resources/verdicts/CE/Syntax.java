// says=Main.java:4:
public class Main {
    public static void main(String[] args) throws Exception {
        int x = ;
    }
}
