class Solution {
    public static void main(String[] args) throws Exception {
        System.out.println(5);
    }
}
