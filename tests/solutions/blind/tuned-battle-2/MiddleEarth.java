import java.io.BufferedReader;
import java.io.FileReader;
import java.io.IOException;
import java.io.InputStreamReader;

// Assignment 3. Rows and columns are shown from 1, like the labels on the board.
public class MiddleEarth {
    static char[][] who = new char[12][12];
    static int[][] hp = new int[12][12];
    static boolean verbose;

    public static void main(String[] args) throws IOException {
        BufferedReader keys = new BufferedReader(new InputStreamReader(System.in));
        System.out.println("*** WAR FOR MIDDLE EARTH ***");
        System.out.println("Which map should I load?");
        BufferedReader file = new BufferedReader(new FileReader(keys.readLine().trim()));
        for (int r = 1; r <= 10; r++) {
            String s = file.readLine();
            for (int c = 1; s != null && c <= 10 && c <= s.length(); c++) {
                char ch = s.charAt(c - 1);
                if (ch == 'O' || ch == 'E') { who[r][c] = ch; hp[r][c] = ch == 'O' ? 10 : 15; }
            }
        }
        file.close();
        int calm = 0;
        for (int turn = 0; ; turn++) {
            System.out.println("\nBoard after " + turn + " turn(s)");
            draw();
            boolean orcs = any('O'), elves = any('E');
            if (!orcs && !elves) { System.out.println("GAME OVER - nobody survived"); break; }
            if (!elves) { System.out.println("GAME OVER - all elves were defeated, Orcs won"); break; }
            if (!orcs) { System.out.println("GAME OVER - all orcs were defeated, Elves won"); break; }
            if (calm == 10) { System.out.println("GAME OVER - stalemate"); break; }
            System.out.println("[ENTER] next turn   [D] debug on/off");
            String cmd = keys.readLine();
            if ("d".equals(cmd) || "D".equals(cmd)) {
                verbose = !verbose;
                System.out.println(verbose ? "DEBUG ON" : "DEBUG OFF");
            }
            calm = play() ? 0 : calm + 1;
            if (verbose) System.out.println("DEBUG: no-combat counter = " + calm);
        }
    }

    static boolean play() {
        boolean combat = false;
        boolean[][] acted = new boolean[12][12];
        for (int r = 1; r <= 10; r++) {
            for (int c = 1; c <= 10; c++) {
                if (who[r][c] == 0 || acted[r][c]) continue;
                if (fight(r, c)) { combat = true; continue; }
                int r2 = who[r][c] == 'O' ? r + 1 : r - 1;
                int c2 = who[r][c] == 'O' ? c + 1 : c - 1;
                if (r2 < 1 || r2 > 10 || c2 < 1 || c2 > 10) continue;
                if (who[r2][c2] != 0) continue;
                if (verbose) System.out.println("DEBUG: " + who[r][c] + " " + at(r, c) + " => " + at(r2, c2));
                who[r2][c2] = who[r][c];
                hp[r2][c2] = hp[r][c];
                who[r][c] = 0;
                acted[r2][c2] = true;
            }
        }
        return combat;
    }

    static boolean fight(int r, int c) {
        char enemy = who[r][c] == 'O' ? 'E' : 'O';
        for (int i = r - 1; i <= r + 1; i++) {
            for (int j = c - 1; j <= c + 1; j++) {
                if (who[i][j] != enemy) continue;
                int old = hp[i][j];
                hp[i][j] -= enemy == 'E' ? 3 : 7;
                if (verbose) {
                    System.out.println("DEBUG: " + at(r, c) + " stays put, next to " + at(i, j));
                    System.out.println("DEBUG: " + who[r][c] + " " + at(r, c) + " hits " + enemy + " " + at(i, j)
                            + ", health was " + old + " and is now " + hp[i][j]);
                }
                if (hp[i][j] <= 0) who[i][j] = 0;
                return true;
            }
        }
        return false;
    }

    static String at(int r, int c) { return "[" + r + "][" + c + "]"; }

    static boolean any(char side) {
        for (int r = 1; r <= 10; r++)
            for (int c = 1; c <= 10; c++)
                if (who[r][c] == side) return true;
        return false;
    }

    static void draw() {
        String rule = "   +---+---+---+---+---+---+---+---+---+---+";
        System.out.println("     1   2   3   4   5   6   7   8   9   10");
        System.out.println(rule);
        for (int r = 1; r <= 10; r++) {
            System.out.printf("%2d |", r);
            for (int c = 1; c <= 10; c++) System.out.print(" " + (who[r][c] == 0 ? ' ' : who[r][c]) + " |");
            System.out.println();
            System.out.println(rule);
        }
    }
}
