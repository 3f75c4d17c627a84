import java.io.*;
import java.util.*;

public class World {
    public static final int SIZE = 10;
    public static boolean debugOn = false;
    private Entity[][] grid = new Entity[SIZE][SIZE];

    public World(String fileName) throws IOException {
        Scanner file = new Scanner(new File(fileName));
        for (int r = 0; r < SIZE && file.hasNextLine(); r++) {
            String line = file.nextLine();
            for (int c = 0; c < SIZE && c < line.length(); c++)
                if (line.charAt(c) == Entity.ORC || line.charAt(c) == Entity.ELF) grid[r][c] = new Entity(line.charAt(c));
        }
        file.close();
    }
    public void display() {
        for (int r = 0; r < SIZE; r++) {
            System.out.println(" - - - - - - - - - -");
            for (int c = 0; c < SIZE; c++) System.out.print("|" + (grid[r][c] == null ? ' ' : grid[r][c].getAppearance()));
            System.out.println("|");
        }
        System.out.println(" - - - - - - - - - -");
    }
    public static void debug(String text) { if (debugOn) System.out.println("<<< " + text + " >>>"); }
    private boolean inside(int r, int c) { return r >= 0 && r < SIZE && c >= 0 && c < SIZE; }
    private int[] findEnemy(int r, int c) {
        for (int i = r - 1; i <= r + 1; i++)
            for (int j = c - 1; j <= c + 1; j++)
                if (inside(i, j) && grid[i][j] != null && grid[i][j].getHitPoints() > 0
                        && grid[i][j].getAppearance() != grid[r][c].getAppearance()) return new int[] {i, j};
        return null;
    }
    public void moveAll() {
        Set<Entity> done = new HashSet<>();
        for (int r = 0; r < SIZE; r++)
            for (int c = 0; c < SIZE; c++) {
                Entity e = grid[r][c];
                if (e == null || !done.add(e)) continue;
                int step = e.getAppearance() == Entity.ORC ? 1 : -1;
                int nr = r + step, nc = c + step;
                int[] foe = findEnemy(r, c);
                if (foe != null) {
                    debug("Not moving from r/c " + r + "/" + c + ", opponent at r/c " + foe[0] + "/" + foe[1]);
                } else if (inside(nr, nc) && grid[nr][nc] == null) {
                    grid[nr][nc] = e;
                    grid[r][c] = null;
                    debug("Source r/c " + r + "/" + c + ", destination r/c " + nr + "/" + nc);
                }
            }
    }
    public boolean attackAll() {
        boolean fought = false;
        for (int r = 0; r < SIZE; r++)
            for (int c = 0; c < SIZE; c++) {
                Entity e = grid[r][c];
                if (e == null || e.getHitPoints() <= 0) continue;
                int[] foe = findEnemy(r, c);
                if (foe == null) continue;
                Entity target = grid[foe[0]][foe[1]];
                int before = target.getHitPoints();
                target.hurt(e.getDamage());
                fought = true;
                debug("Attacker " + e.getAppearance() + " r/c " + r + "/" + c + ", defender " + target.getAppearance()
                        + " r/c " + foe[0] + "/" + foe[1] + ", HP before " + before + ", HP after " + target.getHitPoints());
            }
        for (int r = 0; r < SIZE; r++)
            for (int c = 0; c < SIZE; c++)
                if (grid[r][c] != null && grid[r][c].getHitPoints() <= 0) grid[r][c] = null;
        return fought;
    }
    public int count(char side) {
        int n = 0;
        for (Entity[] row : grid)
            for (Entity e : row) if (e != null && e.getAppearance() == side) n++;
        return n;
    }
}
