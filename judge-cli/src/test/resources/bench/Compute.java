public class Compute {
    public static void main(String[] args) {
        int n = 1100;
        int[][] distance = new int[n][n];
        java.util.Random random = new java.util.Random(1);
        for (int[] row : distance) java.util.Arrays.setAll(row, i -> random.nextInt(1000));
        for (int k = 0; k < n; k++)
            for (int[] row : distance)
                for (int j = 0; j < n; j++) row[j] = Math.min(row[j], row[k] + distance[k][j]);
        System.out.println(distance[0][1] >= 0 ? "done" : "negative");
    }
}
