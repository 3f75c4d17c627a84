import java.io.*;
import java.util.*;

/**
 * The Chronicle of the Greenwood.
 * Everybody marches first and then everybody fights.
 * Rows and columns go from 1 to 10, with a spare ring of squares around them.
 */
public class Chronicle {
    static final String RED = "\u001B[1;31m", GREEN = "\u001B[1;32m", GREY = "\u001B[90m", PLAIN = "\u001B[0m";
    static PrintStream out;
    static boolean debug = false;

    public static void main(String[] args) throws IOException {
        out = new PrintStream(System.out, true, "UTF-8");
        Scanner keyboard = new Scanner(System.in);
        out.println("~*~ The Chronicle of the Greenwood ~*~");
        out.print("Which map file shall we open, traveller? ");
        World world = new World();
        try {
            world.load(keyboard.nextLine().trim());
        } catch (IOException problem) {
            out.println("Alas, that file could not be read.");
            return;
        }
        world.paint();
        int day = 0, calm = 0;
        while (world.count('O') > 0 && world.count('E') > 0 && calm < 10) {
            day++;
            out.println("\n~ Day " + day + " ~");
            world.march();
            calm = world.fight() ? 0 : calm + 1;
            world.carryAway();
            whisper("Days in a row without a blow struck: " + calm + ".");
            world.paint();
            out.print("Press Enter to turn the page, or D for debug notes: ");
            if (keyboard.hasNextLine() && keyboard.nextLine().equalsIgnoreCase("d")) {
                debug = !debug;
                out.println(debug ? "Debug notes will now be shown." : "Debug notes will now be hidden.");
            }
        }
        out.println();
        if (world.count('O') + world.count('E') == 0) {
            out.println("Not a soul remains in the Greenwood. It is a draw.");
        } else if (world.count('E') == 0) {
            out.println(RED + "The last elf is gone, and the Greenwood belongs to the orcs." + PLAIN);
        } else if (world.count('O') == 0) {
            out.println(GREEN + "The last orc is gone, and the Greenwood belongs to the elves." + PLAIN);
        } else {
            out.println("After ten days of calm, the two armies sign a truce.");
        }
    }

    static void whisper(String note) {
        if (debug) out.println(GREY + "  \u2022 " + note + PLAIN);
    }
}

class Entity {
    final char letter;
    final int strength, step;
    int health, row, col;

    Entity(char letter, int row, int col) {
        this.letter = letter;
        this.row = row;
        this.col = col;
        health = letter == 'O' ? 10 : 15;
        strength = letter == 'O' ? 3 : 7;
        step = letter == 'O' ? 1 : -1;
    }

    public String toString() {
        return (letter == 'O' ? "orc (O)" : "elf (E)") + " at row " + row + ", column " + col;
    }
}

class World {
    static final int SIZE = 10;
    private final Entity[][] land = new Entity[SIZE + 2][SIZE + 2];

    void load(String name) throws IOException {
        try (BufferedReader in = new BufferedReader(new InputStreamReader(new FileInputStream(name), "UTF-8"))) {
            String line;
            for (int r = 1; r <= SIZE && (line = in.readLine()) != null; r++) {
                for (int c = 1; c <= SIZE && c <= line.length(); c++) {
                    char letter = Character.toUpperCase(line.charAt(c - 1));
                    if (letter == 'O' || letter == 'E') land[r][c] = new Entity(letter, r, c);
                }
            }
        }
    }

    List<Entity> everyone() {
        List<Entity> all = new ArrayList<>();
        for (int r = 1; r <= SIZE; r++)
            for (int c = 1; c <= SIZE; c++)
                if (land[r][c] != null) all.add(land[r][c]);
        return all;
    }

    int count(char letter) {
        int total = 0;
        for (Entity one : everyone()) if (one.letter == letter) total++;
        return total;
    }

    Entity foeOf(Entity one) {
        for (int r = one.row - 1; r <= one.row + 1; r++)
            for (int c = one.col - 1; c <= one.col + 1; c++)
                if (land[r][c] != null && land[r][c].letter != one.letter && land[r][c].health > 0) return land[r][c];
        return null;
    }

    void march() {
        for (Entity one : everyone()) {
            int r = one.row + one.step, c = one.col + one.step;
            Entity foe = foeOf(one);
            if (foe != null) {
                Chronicle.whisper("The " + one + " stands its ground beside the " + foe + ".");
            } else if (r < 1 || c < 1 || r > SIZE || c > SIZE) {
                Chronicle.whisper("The " + one + " halts at the edge of the world.");
            } else if (land[r][c] != null) {
                Chronicle.whisper("The " + one + " finds the way ahead taken.");
            } else {
                Chronicle.whisper("The " + one + " journeys to row " + r + ", column " + c + ".");
                land[one.row][one.col] = null;
                land[r][c] = one;
                one.row = r;
                one.col = c;
            }
        }
    }

    boolean fight() {
        boolean blows = false;
        for (Entity one : everyone()) {
            Entity foe = foeOf(one);
            if (one.health <= 0 || foe == null) continue;
            int had = foe.health;
            foe.health -= one.strength;
            Chronicle.whisper("The " + one + " smites the " + foe + ", whose health falls from " + had + " to " + foe.health + ".");
            blows = true;
        }
        return blows;
    }

    void carryAway() {
        for (Entity one : everyone()) {
            if (one.health <= 0) {
                land[one.row][one.col] = null;
                Chronicle.whisper("The " + one + " is carried away, unconscious.");
            }
        }
    }

    private void rule(char left, char middle, char right) {
        String line = "   " + left;
        for (int c = 1; c <= SIZE; c++) line += "\u2500\u2500\u2500" + (c < SIZE ? middle : right);
        Chronicle.out.println(line);
    }

    void paint() {
        Chronicle.out.println("\n     1   2   3   4   5   6   7   8   9  10");
        rule('\u250C', '\u252C', '\u2510');
        for (int r = 1; r <= SIZE; r++) {
            String line = String.format("%2d \u2502", r);
            for (int c = 1; c <= SIZE; c++) {
                Entity one = land[r][c];
                if (one == null) line += "   \u2502";
                else line += " " + (one.letter == 'O' ? Chronicle.RED : Chronicle.GREEN) + one.letter + Chronicle.PLAIN + " \u2502";
            }
            Chronicle.out.println(line);
            if (r < SIZE) rule('\u251C', '\u253C', '\u2524');
        }
        rule('\u2514', '\u2534', '\u2518');
    }
}
