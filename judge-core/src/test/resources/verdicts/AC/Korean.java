// answer=안녕하세요2
public class Main {
    public static void main(String[] args) throws Exception {
        java.util.Scanner in = new java.util.Scanner(System.in);
        in.nextLine();
        String word = in.nextLine();
        System.out.println(word + "하세요" + word.length());
    }
}
