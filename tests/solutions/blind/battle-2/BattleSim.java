import java.io.File;
import java.io.FileNotFoundException;
import java.util.ArrayList;
import java.util.Scanner;

public class BattleSim {
    static ArrayList<Fighter> army = new ArrayList<>();
    static boolean debug = false;
    static int peace = 0;

    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        System.out.println("==============================");
        System.out.println("   ORCS vs ELVES SIMULATOR");
        System.out.println("==============================");
        System.out.println("Which map would you like to load?");
        try {
            Scanner file = new Scanner(new File(keyboard.nextLine()));
            for (int r = 1; r <= 10 && file.hasNextLine(); r++) {
                String s = file.nextLine().toUpperCase();
                for (int c = 1; c <= 10 && c <= s.length(); c++)
                    if (s.charAt(c - 1) == 'O' || s.charAt(c - 1) == 'E')
                        army.add(new Fighter(s.charAt(c - 1), r, c));
            }
        } catch (FileNotFoundException e) {
            System.out.println("Sorry, I can't open that file.");
            return;
        }
        draw();
        int turn = 0;
        while (!finished()) {
            System.out.print("[ENTER] next turn, [D] debug > ");
            String cmd = keyboard.nextLine().trim();
            if (cmd.equals("d") || cmd.equals("D")) {
                debug = !debug;
                System.out.println(debug ? "Debugging enabled." : "Debugging disabled.");
            }
            turn++;
            System.out.println("\n*** TURN " + turn + " ***");
            playTurn();
            draw();
        }
        System.out.println("Thanks for playing!");
    }

    static Fighter at(int r, int c) {
        for (Fighter f : army)
            if (f.row == r && f.col == c) return f;
        return null;
    }

    static void playTurn() {
        peace++;
        for (Fighter f : new ArrayList<>(army)) {
            if (f.hp <= 0) continue;
            // go for the weakest enemy in reach
            Fighter victim = null;
            for (Fighter g : army)
                if (g.type != f.type && f.nextTo(g) && (victim == null || g.hp < victim.hp)) victim = g;
            if (victim != null) {
                log(f + " cannot advance, it is next to " + victim);
                int old = victim.hp;
                victim.hp -= f.power;
                peace = 0;
                log(f + " hits " + victim + " for " + f.power + " damage (hp " + old + " => " + victim.hp + ")");
                if (victim.hp <= 0) {
                    army.remove(victim);
                    log(victim + " is knocked out");
                }
            } else {
                int dir = f.type == 'O' ? 1 : -1;
                int r = f.row + dir, c = f.col + dir;
                if (r < 1 || r > 10 || c < 1 || c > 10) {
                    log(f + " has reached the border");
                } else if (at(r, c) != null) {
                    log(f + " is waiting behind a friend");
                } else {
                    log(f + " advances to [row " + r + ", col " + c + "]");
                    f.row = r;
                    f.col = c;
                }
            }
        }
        log("peaceful turns so far = " + peace);
    }

    static boolean finished() {
        int orcs = 0, elves = 0;
        for (Fighter f : army) {
            if (f.type == 'O') orcs++;
            else elves++;
        }
        if (orcs + elves == 0) System.out.println("GAME OVER - Tie, the battlefield is empty");
        else if (elves == 0) System.out.println("GAME OVER - Victory for the Orcs");
        else if (orcs == 0) System.out.println("GAME OVER - Victory for the Elves");
        else if (peace >= 10) System.out.println("GAME OVER - Stalemate, 10 turns went by with no fighting");
        else return false;
        return true;
    }

    static void draw() {
        String line = "+---".repeat(10) + "+";
        System.out.println(line);
        for (int r = 1; r <= 10; r++) {
            for (int c = 1; c <= 10; c++) {
                Fighter f = at(r, c);
                System.out.print("| " + (f == null ? ' ' : f.type) + " ");
            }
            System.out.println("|");
            System.out.println(line);
        }
    }

    static void log(String s) {
        if (debug) System.out.println("  >> " + s);
    }
}
