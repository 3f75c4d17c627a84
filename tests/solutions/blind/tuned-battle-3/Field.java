import java.util.*;

class Field {
    final List<Unit> units = new ArrayList<>();
    boolean tracing;
    int idle;

    // The whole orc army acts first, then the elves.
    Field(List<String> lines) {
        for (var race : Unit.Race.values())
            for (int y = 0; y < Math.min(10, lines.size()); y++)
                for (int x = 0; x < Math.min(10, lines.get(y).length()); x++)
                    if (lines.get(y).charAt(x) == race.letter) units.add(new Unit(race, new Unit.Pos(x, y)));
    }
    void trace(String s) { if (tracing) System.out.println("  # " + s); }
    Optional<Unit> at(Unit.Pos p) { return units.stream().filter(u -> u.pos.equals(p)).findFirst(); }
    long size(Unit.Race race) { return units.stream().filter(u -> u.race == race).count(); }
    List<Unit> foes(Unit me) {
        return units.stream().filter(u -> u.race != me.race && u.awake() && u.pos.touches(me.pos)).toList();
    }
    void round() {
        for (var u : units) {
            var next = new Unit.Pos(u.pos.x() + u.race.dx, u.pos.y() + u.race.dy);
            if (!foes(u).isEmpty()) trace(u + " is engaged by " + foes(u).get(0) + " and cannot advance");
            else if (!next.onField()) trace(u + " has reached the border");
            else if (at(next).isPresent()) trace(u + " is stuck behind a friend");
            else {
                trace(u + " advances to " + next);
                u.pos = next;
            }
        }
        idle++;
        for (var u : units) {
            if (!u.awake()) continue;
            for (var victim : foes(u)) {
                int was = victim.life;
                victim.life -= u.race.power;
                trace(u + " strikes " + victim + "; life goes from " + was + " to " + victim.life);
                idle = 0;
                break;
            }
        }
        units.removeIf(u -> !u.awake());
        trace("idle streak is " + idle);
    }
    @Override public String toString() {
        var bar = "-".repeat(41) + "\n";
        var sb = new StringBuilder(bar);
        for (int y = 0; y < 10; y++) {
            for (int x = 0; x < 10; x++)
                sb.append("| ").append(at(new Unit.Pos(x, y)).map(u -> u.race.letter).orElse(' ')).append(' ');
            sb.append("|\n").append(bar);
        }
        return sb.toString();
    }
}
