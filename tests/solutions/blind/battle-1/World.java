import java.io.*;

public class World {
    public static final int SIZE = 10;
    private Entity[][] grid = new Entity[SIZE][SIZE];

    public World(String fileName) throws IOException {
        BufferedReader br = new BufferedReader(new FileReader(fileName));
        for (int r = 0; r < SIZE; r++) {
            String line = br.readLine();
            for (int c = 0; line != null && c < SIZE && c < line.length(); c++) {
                char ch = line.charAt(c);
                if (ch == Entity.ORC || ch == Entity.ELF) grid[r][c] = new Entity(ch);
            }
        }
        br.close();
    }

    public void display() {
        for (int r = 0; r < SIZE; r++) {
            System.out.println(" - - - - - - - - - -");
            for (int c = 0; c < SIZE; c++)
                System.out.print("|" + (grid[r][c] == null ? ' ' : grid[r][c].getAppearance()));
            System.out.println("|");
        }
        System.out.println(" - - - - - - - - - -"); // bottom
    }

    public int count(char side) {
        int n = 0;
        for (Entity[] row : grid)
            for (Entity e : row)
                if (e != null && e.getAppearance() == side) n++;
        return n;
    }

    private boolean inside(int r, int c) {
        return r >= 0 && r < SIZE && c >= 0 && c < SIZE;
    }

    private int[] findEnemy(int r, int c) {
        for (int i = r - 1; i <= r + 1; i++)
            for (int j = c - 1; j <= c + 1; j++)
                if (inside(i, j) && grid[i][j] != null && grid[i][j].isConscious()
                        && grid[i][j].getAppearance() != grid[r][c].getAppearance())
                    return new int[] {i, j};
        return null;
    }

    public void moveAll() {
        boolean[][] moved = new boolean[SIZE][SIZE];
        for (int r = 0; r < SIZE; r++) {
            for (int c = 0; c < SIZE; c++) {
                Entity e = grid[r][c];
                if (e == null || moved[r][c]) continue;
                int step = (e.getAppearance() == Entity.ORC) ? 1 : -1;
                int nr = r + step, nc = c + step;
                int[] foe = findEnemy(r, c);
                if (foe != null) {
                    Driver.debug(e.getAppearance() + " at (" + r + "," + c + ") stops, enemy at (" + foe[0] + "," + foe[1] + ")");
                } else if (inside(nr, nc) && grid[nr][nc] == null) {
                    grid[nr][nc] = e;
                    grid[r][c] = null;
                    moved[nr][nc] = true;
                    Driver.debug(e.getAppearance() + " moved from (" + r + "," + c + ") to (" + nr + "," + nc + ")");
                }
            }
        }
    }

    public boolean attackAll() {
        boolean fought = false;
        for (int r = 0; r < SIZE; r++) {
            for (int c = 0; c < SIZE; c++) {
                Entity e = grid[r][c];
                if (e == null || !e.isConscious()) continue;
                int[] foe = findEnemy(r, c);
                if (foe == null) continue;
                Entity target = grid[foe[0]][foe[1]];
                int before = target.getHitPoints();
                target.hurt(e.getDamage());
                fought = true;
                Driver.debug(e.getAppearance() + " at (" + r + "," + c + ") attacks " + target.getAppearance() + " at ("
                        + foe[0] + "," + foe[1] + "). HP before: " + before + ", HP after: " + target.getHitPoints());
            }
        }
        for (int r = 0; r < SIZE; r++)
            for (int c = 0; c < SIZE; c++)
                if (grid[r][c] != null && !grid[r][c].isConscious()) grid[r][c] = null;
        return fought;
    }
}
