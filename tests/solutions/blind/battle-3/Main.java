import java.nio.file.*;
import java.util.*;

// Assignment 3. The orcs take their turn first, then the elves.
public class Main {
    static char[][] map = new char[10][10];
    static int[][] health = new int[10][10];
    static boolean dbg;
    static boolean attacked;
    // clockwise from north
    static int[] dr = {-1, -1, 0, 1, 1, 1, 0, -1};
    static int[] dc = {0, 1, 1, 1, 0, -1, -1, -1};

    public static void main(String[] args) throws Exception {
        Scanner sc = new Scanner(System.in);
        System.out.println("enter file name:");
        List<String> lines = Files.readAllLines(Paths.get(sc.nextLine()));
        for (int i = 0; i < 10; i++) {
            for (int j = 0; j < 10; j++) {
                map[i][j] = ' ';
                if (i < lines.size() && j < lines.get(i).length()) {
                    char x = lines.get(i).charAt(j);
                    if (x == 'O') { map[i][j] = x; health[i][j] = 10; }
                    if (x == 'E') { map[i][j] = x; health[i][j] = 15; }
                }
            }
        }
        int noFight = 0;
        while (true) {
            print();
            if (!any('O') && !any('E')) { System.out.println("no survivors, nobody wins"); break; }
            if (!any('E')) { System.out.println("all elves are dead, orcs win"); break; }
            if (!any('O')) { System.out.println("all orcs are dead, elves win"); break; }
            if (noFight == 10) { System.out.println("both sides agree to a truce"); break; }

            attacked = false;
            // front ranks go first so they don't block the ones behind
            for (int i = 9; i >= 0; i--)
                for (int j = 9; j >= 0; j--)
                    if (map[i][j] == 'O') move(i, j, i + 1, j + 1);
            for (int i = 0; i < 10; i++)
                for (int j = 0; j < 10; j++)
                    if (map[i][j] == 'E') move(i, j, i - 1, j - 1);
            fight('O', 3);
            fight('E', 7);
            noFight = attacked ? 0 : noFight + 1;
            if (dbg) System.out.println("no attack counter: " + noFight);

            System.out.println("press enter");
            String s = sc.hasNextLine() ? sc.nextLine() : "";
            if (s.toLowerCase().equals("d")) {
                dbg = !dbg;
                System.out.println("debug = " + dbg);
            }
        }
    }

    static boolean ok(int i, int j) {
        return i >= 0 && j >= 0 && i < 10 && j < 10;
    }

    static boolean any(char who) {
        for (char[] row : map)
            if (new String(row).indexOf(who) >= 0) return true;
        return false;
    }

    // direction of the first enemy, or -1
    static int look(int i, int j) {
        char enemy = map[i][j] == 'O' ? 'E' : 'O';
        for (int k = 0; k < 8; k++)
            if (ok(i + dr[k], j + dc[k]) && map[i + dr[k]][j + dc[k]] == enemy) return k;
        return -1;
    }

    static void move(int i, int j, int a, int b) {
        int k = look(i, j);
        if (k != -1) {
            if (dbg) System.out.printf("%c r=%d c=%d not moving because of enemy r=%d c=%d%n", map[i][j], i, j, i + dr[k], j + dc[k]);
            return;
        }
        if (!ok(a, b)) return;
        if (map[a][b] != ' ') return;
        if (dbg) System.out.printf("move %c: old r=%d c=%d new r=%d c=%d%n", map[i][j], i, j, a, b);
        map[a][b] = map[i][j];
        health[a][b] = health[i][j];
        map[i][j] = ' ';
    }

    static void fight(char who, int dmg) {
        for (int i = 0; i < 10; i++) {
            for (int j = 0; j < 10; j++) {
                if (map[i][j] != who) continue;
                int k = look(i, j);
                if (k == -1) continue;
                int a = i + dr[k], b = j + dc[k];
                if (dbg) System.out.printf("attacker %c r=%d c=%d defender %c r=%d c=%d hp was %d now %d%n",
                        who, i, j, map[a][b], a, b, health[a][b], health[a][b] - dmg);
                health[a][b] -= dmg;
                attacked = true;
                if (health[a][b] <= 0) map[a][b] = ' ';
            }
        }
    }

    static void print() {
        System.out.println("---------------------");
        for (int i = 0; i < 10; i++) {
            String s = "|";
            for (int j = 0; j < 10; j++) s += map[i][j] + "|";
            System.out.println(s);
            System.out.println("---------------------");
        }
    }
}
