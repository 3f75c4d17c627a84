import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The 10x10 world and the three steps of a turn. */
class World {
  private static final int SIZE = 10;
  static boolean debug;

  static void tell(String message) {
    if (debug) System.out.println("[debug] " + message);
  }

    /** In reading order, except in the middle of a march. */
    private final List<Entity> entities = new ArrayList<>();

    World(List<String> lines) {
        for (int r = 0; r < Math.min(SIZE, lines.size()); r++) {
            String line = lines.get(r);
            for (int c = 0; c < Math.min(SIZE, line.length()); c++) {
                char glyph = Character.toUpperCase(line.charAt(c));
                if (glyph == 'O' || glyph == 'E') entities.add(new Entity(glyph, r, c));
            }
        }
    }

    void march() {
        for (Entity e : entities) {
            int r = e.row + e.step;
            int c = e.column + e.step;
            boolean inside = r >= 0 && r < SIZE && c >= 0 && c < SIZE;
      if (target(e) != null) {
        tell(e + " is held by " + target(e));
      } else if (inside && at(r, c) == null) {
        tell(e + " moves to (" + r + "/" + c + ")");
                e.row = r;
                e.column = c;
            }
        }
        entities.sort(Comparator.comparingInt(e -> e.row * SIZE + e.column));
    }

    /** Returns whether anyone attacked. */
    boolean attack() {
        boolean attacked = false;
        for (Entity e : entities) {
            Entity target = target(e);
            if (e.isConscious() && target != null) {
        tell(e + " attacks " + target + ": " + target.hitPoints + " -> " + (target.hitPoints - e.damage));
        target.hitPoints -= e.damage;
                attacked = true;
            }
        }
        return attacked;
    }

    void removeUnconscious() {
        entities.removeIf(e -> !e.isConscious());
    }

    boolean has(char glyph) {
        return entities.stream().anyMatch(e -> e.glyph == glyph);
    }

    void print() {
        String rule = " - - - - - - - - - -";
        System.out.println(rule);
        for (int r = 0; r < SIZE; r++) {
            StringBuilder line = new StringBuilder("|");
            for (int c = 0; c < SIZE; c++) {
                Entity e = at(r, c);
                line.append(e == null ? ' ' : e.glyph).append('|');
            }
            System.out.println(line);
            System.out.println(rule);
        }
    }

    /** The first conscious adjacent enemy in reading order, or null. */
    private Entity target(Entity e) {
        for (int r = e.row - 1; r <= e.row + 1; r++) {
            for (int c = e.column - 1; c <= e.column + 1; c++) {
                Entity other = at(r, c);
                if (other != null && other.glyph != e.glyph && other.isConscious()) return other;
            }
        }
        return null;
    }

    private Entity at(int row, int column) {
        return entities.stream().filter(e -> e.row == row && e.column == column).findAny().orElse(null);
    }
}
