import java.io.*;
import java.util.*;

public class Simulation {
    private final Soldier[][] land = new Soldier[10][10];
    private final Scanner keyboard = new Scanner(System.in);
    private boolean debugMode = false;
    private int daysOfPeace = 0;

    public static void main(String[] args) throws IOException { new Simulation().start(); }

    private void start() throws IOException {
        System.out.println("==============================\n  Welcome to Orcs and Elves!\n==============================");
        System.out.print("Please type the name of the starting positions file: ");
        try (BufferedReader br = new BufferedReader(new FileReader(keyboard.nextLine()))) {
            String text;
            for (int r = 0; r < 10 && (text = br.readLine()) != null; r++)
                for (int c = 0; c < Math.min(10, text.length()); c++) {
                    Soldier s = text.charAt(c) == 'O' ? new Orc() : text.charAt(c) == 'E' ? new Elf() : null;
                    if (s != null) { s.row = r; s.col = c; land[r][c] = s; }
                }
        }
        show();
        while (!finished()) {
            daysOfPeace++;
            for (Soldier s : roster()) march(s);
            for (Soldier s : roster()) if (s.health > 0) attack(s);
            for (Soldier s : roster()) if (s.health <= 0) land[s.row][s.col] = null;
            say("Number of days without any fighting: " + daysOfPeace);
            System.out.println("Please press the return key to see what happened (D switches debugging).");
            String typed = keyboard.hasNextLine() ? keyboard.nextLine() : "";
            if (typed.toUpperCase().equals("D")) {
                debugMode = !debugMode;
                System.out.println("You have " + (debugMode ? "entered" : "left") + " debug mode.");
            }
            show();
        }
        System.out.println("Thanks for playing!");
    }

    // bottom right to top left
    private List<Soldier> roster() {
        List<Soldier> all = new ArrayList<>();
        for (int r = 9; r >= 0; r--)
            for (int c = 9; c >= 0; c--) if (land[r][c] != null) all.add(land[r][c]);
        return all;
    }
    private Soldier weakestNeighbour(Soldier s) {
        Soldier best = null;
        for (Soldier t : roster()) {
            int dr = Math.abs(t.row - s.row), dc = Math.abs(t.col - s.col);
            if (t.symbol() == s.symbol() || t.health <= 0 || dr > 1 || dc > 1) continue;
            if (best == null || t.health < best.health) best = t;
        }
        return best;
    }
    private void march(Soldier s) {
        Soldier t = weakestNeighbour(s);
        if (t != null) {
            say("The soldier in " + s.where() + " stands his ground against the enemy in " + t.where() + ".");
            return;
        }
        int r = s.row + s.heading(), c = s.col + s.heading();
        if (r < 0 || c < 0 || r > 9 || c > 9) return;
        if (land[r][c] != null) return;
        String from = s.where();
        land[s.row][s.col] = null;
        s.row = r; s.col = c; land[r][c] = s;
        say("The " + s.symbol() + " walked from " + from + " to " + s.where() + ".");
    }
    private void attack(Soldier s) {
        Soldier t = weakestNeighbour(s);
        if (t == null) return;
        daysOfPeace = 0;
        say("Attacker: " + s.symbol() + " in " + s.where());
        say("Defender: " + t.symbol() + " in " + t.where());
        say("    Health before the blow: " + t.health);
        t.health -= s.strength();
        say("    Health after the blow: " + t.health);
    }
    private boolean finished() {
        int orcs = 0, elves = 0;
        for (Soldier s : roster()) { if (s instanceof Orc) orcs++; else elves++; }
        if (orcs == 0 && elves == 0) System.out.println("There is not a soul on the field, so the battle is drawn.");
        else if (orcs == 0) System.out.println("Congratulations to the elves, who have won the war.");
        else if (elves == 0) System.out.println("Congratulations to the orcs, who have won the war.");
        else if (daysOfPeace >= 10) System.out.println("After ten days of peace a cease-fire is declared.");
        else return false;
        return true;
    }
    private void say(String message) { if (debugMode) System.out.println(message); }
    private void show() {
        System.out.println("+-+-+-+-+-+-+-+-+-+-+");
        for (Soldier[] line : land) {
            for (Soldier s : line) System.out.print("|" + (s == null ? ' ' : s.symbol()));
            System.out.println("|\n+-+-+-+-+-+-+-+-+-+-+");
        }
    }
}
