import java.util.*;

/** Squares run from 1 to N. Elves have the initiative; combat comes before movement. */
public class Arena {
    static final int N = 10;
    final List<Creature> elves = new ArrayList<>(), orcs = new ArrayList<>();
    boolean debug;

    List<Creature> everyone() {
        List<Creature> all = new ArrayList<>(elves);
        all.addAll(orcs);
        return all;
    }
    Creature occupant(int row, int col) {
        for (Creature c : everyone()) if (c.row == row && c.col == col) return c;
        return null;
    }
    Creature rival(Creature c) {
        for (Creature o : c.isElf() ? orcs : elves)
            if (!o.isDown() && Math.max(Math.abs(o.row - c.row), Math.abs(o.col - c.col)) == 1) return o;
        return null;
    }
    int combat() {
        int blows = 0;
        for (Creature c : everyone()) {
            Creature o = rival(c);
            if (o == null || c.isDown()) continue;
            int after = o.hits - (c.isElf() ? 7 : 3);
            note("ATTACK", c.type + " " + c.place() + " on " + o.type + " " + o.place() + " oldHP=" + o.hits + " newHP=" + after);
            o.hits = after;
            blows++;
        }
        elves.removeIf(Creature::isDown);
        orcs.removeIf(Creature::isDown);
        return blows;
    }
    void movement() {
        for (Creature c : everyone()) {
            Creature o = rival(c);
            int row = c.isElf() ? c.row - 1 : c.row + 1;
            int col = c.isElf() ? c.col - 1 : c.col + 1;
            if (o != null) {
                note("STOP", c.type + " " + c.place() + " beside " + o.type + " " + o.place());
            } else if (row >= 1 && row <= N && col >= 1 && col <= N && occupant(row, col) == null) {
                String old = c.place();
                c.row = row;
                c.col = col;
                note("MOVE", c.type + " from " + old + " to " + c.place());
            }
        }
    }
    void note(String tag, String text) { if (debug) System.out.printf("%-7s: %s%n", tag, text); }
    void render() {
        String wall = " ---".repeat(N);
        for (int row = 1; row <= N; row++) {
            System.out.println(wall);
            StringJoiner line = new StringJoiner(" | ", "| ", " |");
            for (int col = 1; col <= N; col++) line.add(occupant(row, col) == null ? " " : "" + occupant(row, col).type);
            System.out.println(line);
        }
        System.out.println(wall);
    }
}
