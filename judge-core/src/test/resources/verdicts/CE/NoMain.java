// says=main(String[]
public class Main {}
