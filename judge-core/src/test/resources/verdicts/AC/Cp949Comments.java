public class Main {
    public static void main(String[] args) throws Exception {
        String quote = "\"//"; char mark = '"'; // 답을 출력
        /* 여러
        줄 */ System.out.println(5);
    }
}
