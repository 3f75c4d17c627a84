import java.util.ArrayList;
import java.util.List;

/** The grid. A location is stored as row * SIZE + column. */
public class World {
    public static final int SIZE = 10;
    public static final int NONE = -1;
    private final Entity[] squares = new Entity[SIZE * SIZE];

    public World(List<String> lines) {
        for (int r = 0; r < Math.min(SIZE, lines.size()); r++) {
            for (int c = 0; c < Math.min(SIZE, lines.get(r).length()); c++) {
                char ch = Character.toUpperCase(lines.get(r).charAt(c));
                if (ch == Entity.ORC || ch == Entity.ELF) {
                    squares[r * SIZE + c] = new Entity(ch);
                }
            }
        }
    }

    /** @return occupied locations, in reading order */
    private List<Integer> occupied() {
        List<Integer> result = new ArrayList<>();
        for (int i = 0; i < squares.length; i++) {
            if (squares[i] != null) {
                result.add(i);
            }
        }
        return result;
    }

    public boolean has(char side) {
        return occupied().stream().anyMatch(i -> squares[i].getAppearance() == side);
    }

    private static String format(int location) {
        return "[" + location / SIZE + "][" + location % SIZE + "]";
    }

    private int findEnemy(int me) {
        for (int other : occupied()) {
            boolean near = Math.abs(other / SIZE - me / SIZE) <= 1 && Math.abs(other % SIZE - me % SIZE) <= 1;
            if (near && squares[other].isConscious() && squares[other].getAppearance() != squares[me].getAppearance()) {
                return other;
            }
        }
        return NONE;
    }

    public void move() {
        for (int source : occupied()) {
            Entity mover = squares[source];
            int row = source / SIZE + mover.getDirection();
            int column = source % SIZE + mover.getDirection();
            int destination = row * SIZE + column;
            int enemy = findEnemy(source);
            if (enemy != NONE) {
                Driver.log("move(): halted self=" + format(source) + " adjacentEnemy=" + format(enemy));
            } else if (row < 0 || row >= SIZE || column < 0 || column >= SIZE) {
                Driver.log("move(): boundary self=" + format(source));
            } else if (squares[destination] != null) {
                Driver.log("move(): occupied self=" + format(source));
            } else {
                squares[destination] = mover;
                squares[source] = null;
                Driver.log("move(): src=" + format(source) + " dst=" + format(destination));
            }
        }
    }

    /** @return the number of attacks made */
    public int attack() {
        int attacks = 0;
        for (int source : occupied()) {
            int target = findEnemy(source);
            if (squares[source].isConscious() && target != NONE) {
                Entity victim = squares[target];
                int initial = victim.getHitPoints();
                victim.injure(squares[source].getDamage());
                attacks++;
                Driver.log("attack(): atk=" + squares[source].getAppearance() + format(source)
                        + " def=" + victim.getAppearance() + format(target)
                        + " hpBefore=" + initial + " hpAfter=" + victim.getHitPoints());
            }
        }
        for (int location : occupied()) {
            if (!squares[location].isConscious()) {
                squares[location] = null;
            }
        }
        return attacks;
    }

    public void display() {
        final String line = " - - - - - - - - - -";
        for (int r = 0; r < SIZE; r++) {
            System.out.println(line);
            for (int c = 0; c < SIZE; c++) {
                Entity entity = squares[r * SIZE + c];
                System.out.print("|" + (entity == null ? ' ' : entity.getAppearance()));
            }
            System.out.println("|");
        }
        System.out.println(line);
    }
}
