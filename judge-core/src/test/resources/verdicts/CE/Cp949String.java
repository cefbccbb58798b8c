// says=Main.java:4 says=UTF-8
public class Main {
    public static void main(String[] args) throws Exception {
        System.out.println("// ¾È³ç");
    }
}
