import java.util.*;

public class Battlefield {
    final List<Creature> orcs = new ArrayList<>();
    final List<Creature> elves = new ArrayList<>();
    boolean verbose = false;
    int calmRounds = 0;

    private Creature occupant(int row, int column) {
        for (Creature c : orcs) if (c.row == row && c.column == column) return c;
        for (Creature c : elves) if (c.row == row && c.column == column) return c;
        return null;
    }

    private Creature neighbour(Creature me, List<Creature> foes) {
        for (Creature foe : foes)
            if (foe.life > 0 && Math.max(Math.abs(foe.row - me.row), Math.abs(foe.column - me.column)) == 1) return foe;
        return null;
    }

    private void march(Creature me, List<Creature> foes) {
        Creature foe = neighbour(me, foes);
        if (foe != null) {
            trace("<<< Battlefield.march() >>> " + me.symbol() + " " + me.place() + " is engaged with " + foe.symbol() + " " + foe.place() + " and stays put");
            return;
        }
        int row = me.row + me.rowStep(), column = me.column + me.columnStep();
        if (row < 0 || row > 9 || column < 0 || column > 9) return;
        if (occupant(row, column) != null) return;
        String source = me.place();
        me.row = row;
        me.column = column;
        trace("<<< Battlefield.march() >>> " + me.symbol() + " source " + source + " destination " + me.place());
    }

    private void strike(Creature me, List<Creature> foes) {
        Creature foe = neighbour(me, foes);
        if (foe == null || me.life <= 0) return;
        trace("<<< Battlefield.strike() >>>");
        trace("    Attacker: " + me.symbol() + " " + me.place());
        trace("    Defender: " + foe.symbol() + " " + foe.place());
        trace("    Defender's hit points before: " + foe.life);
        foe.life -= me.strength();
        trace("    Defender's hit points after: " + foe.life);
        calmRounds = 0;
    }

    /** Elves are quicker, so they go first in both phases. */
    void round() {
        calmRounds++;
        for (Creature e : elves) march(e, orcs);
        for (Creature o : orcs) march(o, elves);
        for (Creature e : elves) strike(e, orcs);
        for (Creature o : orcs) strike(o, elves);
        orcs.removeIf(c -> c.life <= 0);
        elves.removeIf(c -> c.life <= 0);
        trace("<<< Battlefield.round() >>> Rounds since last combat: " + calmRounds + "/10");
    }

    void show() {
        String rule = "  +-+-+-+-+-+-+-+-+-+-+";
        System.out.println("   0 1 2 3 4 5 6 7 8 9");
        for (int row = 0; row < 10; row++) {
            System.out.println(rule);
            StringBuilder sb = new StringBuilder(row + " |");
            for (int column = 0; column < 10; column++) {
                Creature c = occupant(row, column);
                sb.append(c == null ? ' ' : c.symbol()).append('|');
            }
            System.out.println(sb);
        }
        System.out.println(rule);
        System.out.println("Orcs: " + orcs.size() + "   Elves: " + elves.size());
    }

    private void trace(String text) {
        if (verbose) System.out.println(text);
    }
}
