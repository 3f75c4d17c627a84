import java.io.IOException;
import java.nio.file.*;
import java.util.*;

public class War {
    private static final int N = 10, PATIENCE = 10;
    // key = row * N + column
    private final TreeMap<Integer, Unit> units = new TreeMap<>();
    private boolean debugging;
    private int idle;

    public static void main(String[] args) throws IOException {
        Scanner stdin = new Scanner(System.in);
        System.out.print("map> ");
        War war = new War();
        var rows = Files.readAllLines(Path.of(stdin.nextLine().strip()));
        for (int r = 0; r < Math.min(N, rows.size()); r++)
            for (int c = 0; c < Math.min(N, rows.get(r).length()); c++)
                for (Unit.Race race : Unit.Race.values())
                    if (Character.toUpperCase(rows.get(r).charAt(c)) == race.glyph) war.units.put(r * N + c, new Unit(race));
        System.out.println("Loaded " + war.units.size() + " units.");
        System.out.print(war);
        for (int day = 1; war.outcome().isEmpty(); day++) {
            System.out.printf("~~ Day %d ~~%n", day);
            war.step();
            System.out.print(war);
            System.out.print("(enter/d)> ");
            String line = stdin.hasNextLine() ? stdin.nextLine().strip() : "";
            if (line.matches("[dD]")) {
                war.debugging = !war.debugging;
                System.out.println(war.debugging ? "# debug activated" : "# debug deactivated");
            }
        }
        System.out.println("Result: " + war.outcome().get());
    }

    private Optional<String> outcome() {
        boolean orcs = units.values().stream().anyMatch(u -> u.race == Unit.Race.ORC);
        boolean elves = units.values().stream().anyMatch(u -> u.race == Unit.Race.ELF);
        if (!orcs && !elves) return Optional.of("no one remains on the field");
        if (!elves) return Optional.of("only orcs remain, orcish victory");
        if (!orcs) return Optional.of("only elves remain, elven victory");
        if (idle >= PATIENCE) return Optional.of("armistice after " + idle + " days without bloodshed");
        return Optional.empty();
    }

    /** Squares of the enemies around a square, healthiest first. */
    private List<Integer> foes(int pos) {
        List<Integer> found = new ArrayList<>();
        for (int other : units.keySet()) {
            int dr = Math.abs(other / N - pos / N), dc = Math.abs(other % N - pos % N);
            if (dr <= 1 && dc <= 1 && units.get(other).race != units.get(pos).race) found.add(other);
        }
        found.sort((a, b) -> units.get(b).health - units.get(a).health);
        return found;
    }

    /** Everybody acts from the bottom right corner backwards. */
    private void step() {
        for (int pos : new ArrayList<>(units.descendingKeySet())) {
            Unit u = units.get(pos);
            List<Integer> foes = foes(pos);
            int r = pos / N + u.race.heading, c = pos % N + u.race.heading;
            if (!foes.isEmpty()) note("HOLD   %s, adjacent to %s", tag(pos), tag(foes.get(0)));
            else if (r < 0 || c < 0 || r >= N || c >= N) note("EDGE   %s", tag(pos));
            else if (units.containsKey(r * N + c)) note("BLOCK  %s by %s", tag(pos), tag(r * N + c));
            else {
                note("MOVE   %s to [%d][%d]", tag(pos), r, c);
                units.put(r * N + c, units.remove(pos));
            }
        }
        boolean blood = false;
        for (int pos : new ArrayList<>(units.descendingKeySet())) {
            if (!units.containsKey(pos)) continue;
            for (int target : foes(pos)) {
                Unit victim = units.get(target);
                int left = victim.health - units.get(pos).race.attack;
                note("ATTACK %s on %s, health %d->%d", tag(pos), tag(target), victim.health, left);
                victim.health = left;
                blood = true;
                if (left <= 0) {
                    note("KO     %s", tag(target));
                    units.remove(target);
                }
                break; // one attack each
            }
        }
        idle = blood ? 0 : idle + 1;
        note("IDLE   %d", idle);
    }

    private String tag(int pos) {
        return units.get(pos).race.glyph + "[" + pos / N + "][" + pos % N + "]";
    }

    private void note(String format, Object... values) {
        if (debugging) System.out.println("# " + String.format(format, values));
    }

    @Override
    public String toString() {
        String bar = "=".repeat(4 * N + 1) + "\n";
        StringBuilder out = new StringBuilder(bar);
        for (int r = 0; r < N; r++) {
            StringJoiner row = new StringJoiner(" | ", "| ", " |\n");
            for (int c = 0; c < N; c++)
                row.add(units.containsKey(r * N + c) ? "" + units.get(r * N + c).race.glyph : ".");
            out.append(row).append(bar);
        }
        return out.toString();
    }
}
