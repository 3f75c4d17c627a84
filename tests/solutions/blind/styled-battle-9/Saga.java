import java.io.*;
import java.nio.file.*;
import java.util.*;

/**
 * THE SAGA OF THE TEN FIELDS
 * I added colours and proper borders for fun. Rows and columns start at 1 for the reader.
 */
public class Saga {
    static final String RED = "\u001B[1;31m", GREEN = "\u001B[1;32m", GREY = "\u001B[90m", PLAIN = "\u001B[0m";
    static Warrior[][] realm = new Warrior[10][10];
    static PrintStream bard;
    static boolean whispers = false;

    static class Warrior {
        char crest;
        int life, might, stride, lastDay;

        Warrior(char crest, int life, int might, int stride) {
            this.crest = crest;
            this.life = life;
            this.might = might;
            this.stride = stride;
        }

        String title() {
            return crest == 'O' ? "orc (O)" : "elf (E)";
        }
    }

    public static void main(String[] args) throws IOException {
        bard = new PrintStream(System.out, true, "UTF-8");
        Scanner reader = new Scanner(System.in);
        bard.println("~*~*~*~  THE SAGA OF THE TEN FIELDS  ~*~*~*~");
        bard.print("Traveller, which scroll holds thy map? ");
        try {
            unroll(reader.nextLine().trim());
        } catch (IOException lost) {
            bard.println("Alas, that scroll cannot be found.");
            return;
        }
        bard.println();
        paint();
        int day = 0, calm = 0;
        while (fate(calm) == null) {
            day++;
            bard.println("\n~ Day " + day + " dawns ~");
            calm = liveThrough(day) ? 0 : calm + 1;
            whisper("Days in a row without bloodshed: " + calm + ".");
            paint();
            bard.print("Strike Enter to turn the page (or D for debug whispers) \u00bb ");
            String wish = reader.hasNextLine() ? reader.nextLine() : "";
            if (wish.equalsIgnoreCase("d")) {
                whispers = !whispers;
                bard.println(whispers ? "The debug spirits awaken." : "The debug spirits fall asleep.");
            }
        }
        bard.println("\n\u2605 " + fate(calm) + " \u2605");
    }

    static void unroll(String name) throws IOException {
        String[] lines = new String(Files.readAllBytes(Paths.get(name)), "UTF-8").toUpperCase().split("\n");
        for (int r = 0; r < 10 && r < lines.length; r++) {
            for (int c = 0; c < 10 && c < lines[r].length(); c++) {
                if (lines[r].charAt(c) == 'O') realm[r][c] = new Warrior('O', 10, 3, 1);
                if (lines[r].charAt(c) == 'E') realm[r][c] = new Warrior('E', 15, 7, -1);
            }
        }
    }

    static boolean liveThrough(int day) {
        boolean blood = false;
        for (int r = 0; r < 10; r++) {
            for (int c = 0; c < 10; c++) {
                Warrior hero = realm[r][c];
                if (hero == null || hero.lastDay == day) continue;
                hero.lastDay = day;
                int[] foe = foeNear(r, c);
                int toR = r + hero.stride, toC = c + hero.stride;
                String who = "The " + hero.title() + " at " + spot(r, c);
                if (foe != null) {
                    whisper(who + " stands fast, for a foe waits at " + spot(foe[0], foe[1]) + ".");
                    smite(who, hero, foe[0], foe[1]);
                    blood = true;
                } else if (!inRealm(toR, toC)) {
                    whisper(who + " dares not pass the edge of the world.");
                } else if (realm[toR][toC] != null) {
                    whisper(who + " finds a comrade in the way.");
                } else {
                    realm[toR][toC] = hero;
                    realm[r][c] = null;
                    whisper(who + " journeys to " + spot(toR, toC) + ".");
                }
            }
        }
        return blood;
    }

    static void smite(String who, Warrior hero, int r, int c) {
        Warrior victim = realm[r][c];
        int had = victim.life;
        victim.life -= hero.might;
        whisper(who + " smites the " + victim.title() + " at " + spot(r, c)
                + ", whose hit points go from " + had + " to " + victim.life + ".");
        if (victim.life <= 0) {
            realm[r][c] = null;
            bard.println("An " + victim.title() + " swoons and is borne from the field.");
        }
    }

    static int[] foeNear(int r, int c) {
        for (int i = r - 1; i <= r + 1; i++)
            for (int j = c - 1; j <= c + 1; j++)
                if (inRealm(i, j) && realm[i][j] != null && realm[i][j].crest != realm[r][c].crest)
                    return new int[] {i, j};
        return null;
    }

    static String fate(int calm) {
        boolean orcs = false, elves = false;
        for (Warrior[] rank : realm) {
            for (Warrior w : rank) {
                if (w != null && w.crest == 'O') orcs = true;
                if (w != null && w.crest == 'E') elves = true;
            }
        }
        if (!orcs && !elves) return "Not a soul remains. The saga ends in a draw.";
        if (!elves) return "The orcs are victorious, and their drums shake the hills!";
        if (!orcs) return "The elves are victorious, and the forest sings!";
        if (calm >= 10) return "Ten days without a blow: a truce is sworn, and the saga ends.";
        return null;
    }

    static void paint() {
        rule('\u2554', '\u2550', '\u2564', '\u2557');
        for (int r = 0; r < 10; r++) {
            bard.print('\u2551');
            for (int c = 0; c < 10; c++) {
                Warrior w = realm[r][c];
                bard.print(w == null ? "   " : " " + (w.crest == 'O' ? RED : GREEN) + w.crest + PLAIN + " ");
                bard.print(c < 9 ? '\u2502' : '\u2551');
            }
            bard.println();
            if (r < 9) rule('\u255f', '\u2500', '\u253c', '\u2562');
        }
        rule('\u255a', '\u2550', '\u2567', '\u255d');
    }

    static void rule(char left, char bar, char joint, char right) {
        bard.print(left);
        for (int c = 0; c < 10; c++) bard.print("" + bar + bar + bar + (c < 9 ? joint : right));
        bard.println();
    }

    static boolean inRealm(int r, int c) {
        return r >= 0 && r < 10 && c >= 0 && c < 10;
    }

    static String spot(int r, int c) {
        return "row " + (r + 1) + ", column " + (c + 1);
    }

    static void whisper(String words) {
        if (whispers) bard.println(GREY + "  \u2022 " + words + PLAIN);
    }
}
