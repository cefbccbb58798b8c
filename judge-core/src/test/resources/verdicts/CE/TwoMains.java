// says=Both
class One {
    public static void main(String[] args) throws Exception {
        System.out.println(5);
    }
}
class Two {
    public static void main(String[] args) throws Exception {
        System.out.println(5);
    }
}
