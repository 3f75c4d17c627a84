import java.io.*;
import java.util.*;

// Assignment 3 - I added colours!
public class Battle {
    static final String GREEN = "\u001B[32m", CYAN = "\u001B[1;36m", GREY = "\u001B[90m", RESET = "\u001B[0m";
    static Entity[][] field = new Entity[10][10];
    static PrintStream out;
    static boolean debug = false;

    static class Entity {
        char letter;
        int hp, damage, step, lastMoved;

        Entity(char letter, int hp, int damage, int step) {
            this.letter = letter;
            this.hp = hp;
            this.damage = damage;
            this.step = step;
        }
    }

    public static void main(String[] args) throws IOException {
        out = new PrintStream(System.out, true, "UTF-8");
        Scanner keys = new Scanner(System.in);
        out.println("\u2554" + "\u2550\u2550\u2550\u2550\u2550\u2550\u2550\u2550\u2550\u2550\u2550\u2550\u2550\u2550\u2550" + "\u2557");
        out.println("\u2551 Orcs \u2694 Elves  \u2551");
        out.println("\u255A" + "\u2550\u2550\u2550\u2550\u2550\u2550\u2550\u2550\u2550\u2550\u2550\u2550\u2550\u2550\u2550" + "\u255D");
        out.print("Map file \u00BB ");
        try (BufferedReader file = new BufferedReader(new FileReader(keys.nextLine().trim()))) {
            String line;
            for (int r = 0; r < 10 && (line = file.readLine()) != null; r++) {
                line = line.toUpperCase();
                for (int c = 0; c < 10 && c < line.length(); c++) {
                    if (line.charAt(c) == 'O') field[r][c] = new Entity('O', 10, 3, 1);
                    if (line.charAt(c) == 'E') field[r][c] = new Entity('E', 15, 7, -1);
                }
            }
        } catch (FileNotFoundException e) {
            out.println("Couldn't open that map.");
            return;
        }
        int turn = 0, calm = 0;
        draw(turn);
        while (count('O') > 0 && count('E') > 0 && calm < 10) {
            turn++;
            marchAll(turn);
            if (attackAll()) calm = 0;
            else calm++;
            sweep();
            note("calm streak " + calm + "/10");
            draw(turn);
            out.print("[Enter] next   [d] debug \u00BB ");
            if (keys.hasNextLine() && keys.nextLine().equalsIgnoreCase("d")) {
                debug = !debug;
                out.println(debug ? "Debug enabled \u2713" : "Debug disabled \u2717");
            }
        }
        out.println();
        if (count('O') + count('E') == 0) out.println("\u2605 Draw: the field is empty \u2605");
        else if (count('E') == 0) out.println(GREEN + "\u2605 Victory for the Orcs \u2605" + RESET);
        else if (count('O') == 0) out.println(CYAN + "\u2605 Victory for the Elves \u2605" + RESET);
        else out.println("\u2605 Cease-fire: ten calm turns \u2605");
    }

    static void note(String text) {
        if (debug) out.println(GREY + "  \u2022 " + text + RESET);
    }

    // places are shown the same way as the labels on the board
    static String at(int r, int c) {
        return "(" + (r + 1) + ", " + (c + 1) + ")";
    }

    static boolean inside(int r, int c) {
        return r >= 0 && r < 10 && c >= 0 && c < 10;
    }

    static int count(char letter) {
        int n = 0;
        for (Entity[] row : field)
            for (Entity e : row)
                if (e != null && e.letter == letter) n++;
        return n;
    }

    static int[] foe(int r, int c) {
        for (int i = r - 1; i <= r + 1; i++)
            for (int j = c - 1; j <= c + 1; j++)
                if (inside(i, j) && field[i][j] != null && field[i][j].letter != field[r][c].letter && field[i][j].hp > 0)
                    return new int[] {i, j};
        return null;
    }

    static void marchAll(int turn) {
        for (int r = 0; r < 10; r++)
            for (int c = 0; c < 10; c++) {
                Entity e = field[r][c];
                if (e == null || e.lastMoved == turn) continue;
                e.lastMoved = turn;
                int nr = r + e.step, nc = c + e.step;
                int[] f = foe(r, c);
                if (f != null) note(e.letter + " " + at(r, c) + " pinned by enemy " + at(f[0], f[1]));
                else if (!inside(nr, nc)) note(e.letter + " " + at(r, c) + " is at the edge");
                else if (field[nr][nc] != null) note(e.letter + " " + at(r, c) + " queues behind a friend");
                else {
                    field[nr][nc] = e;
                    field[r][c] = null;
                    note(e.letter + " " + at(r, c) + " \u2192 " + at(nr, nc));
                }
            }
    }

    static boolean attackAll() {
        boolean any = false;
        for (int r = 0; r < 10; r++)
            for (int c = 0; c < 10; c++) {
                Entity e = field[r][c];
                if (e == null || e.hp <= 0) continue;
                int[] f = foe(r, c);
                if (f == null) continue;
                Entity t = field[f[0]][f[1]];
                int before = t.hp;
                t.hp -= e.damage;
                any = true;
                note(e.letter + " " + at(r, c) + " \u2694 " + t.letter + " " + at(f[0], f[1]) + "  \u2665 " + before + " \u2192 " + t.hp);
            }
        return any;
    }

    static void sweep() {
        for (int r = 0; r < 10; r++)
            for (int c = 0; c < 10; c++)
                if (field[r][c] != null && field[r][c].hp <= 0) {
                    note(field[r][c].letter + " " + at(r, c) + " knocked out");
                    field[r][c] = null;
                }
    }

    static void rule(char left, char mid, char right) {
        out.print("    " + left);
        for (int c = 0; c < 10; c++) out.print("\u2500\u2500\u2500" + (c < 9 ? mid : right));
        out.println();
    }

    static void draw(int turn) {
        out.printf("%n Turn %d \u00B7 Orcs %d \u00B7 Elves %d%n    ", turn, count('O'), count('E'));
        for (int c = 1; c <= 10; c++) out.printf("%3d ", c);
        out.println();
        rule('\u250C', '\u252C', '\u2510');
        for (int r = 0; r < 10; r++) {
            out.printf("%3d \u2502", r + 1);
            for (Entity e : field[r])
                out.print(" " + (e == null ? " " : (e.letter == 'O' ? GREEN : CYAN) + e.letter + RESET) + " \u2502");
            out.println();
            if (r < 9) rule('\u251C', '\u253C', '\u2524');
        }
        rule('\u2514', '\u2534', '\u2518');
    }
}
