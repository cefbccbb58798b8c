class Helper {
    static int five() { return 5; }
}

public class Answer {
    public static void main(String[] args) throws Exception {
        System.out.println(Helper.five());
    }
}
