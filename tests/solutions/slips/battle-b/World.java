import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

public class World {
    public static final int ROWS = 10;
    public static final int COLS = 10;

    private List<Entity> army = new ArrayList<>();

    public void add(Entity e) {
        army.add(e);
    }

    /** A copy of the list, top to bottom and left to right. */
    public List<Entity> inOrder() {
        List<Entity> copy = new ArrayList<>(army);
        Collections.sort(copy);
        return copy;
    }

    public Entity at(int row, int col) {
        for (Entity e : army) {
            if (e.getRow() == row && e.getCol() == col) {
                return e;
            }
        }
        return null;
    }

    public boolean isFree(int row, int col) {
        if (row < 0 || col < 0) {
            return false;
        }
        if (row >= ROWS || col >= COLS) {
            return false;
        }
        return at(row, col) == null;
    }

    public Entity enemyOf(Entity me) {
        for (Entity other : inOrder()) {
            if (other.getSymbol() == me.getSymbol() || other.isDown()) {
                continue;
            }
            if (me.isNextTo(other)) {
                return other;
            }
        }
        return null;
    }

    public void removeFallen() {
        for (int i = army.size() - 1; i >= 0; i--) {
            if (army.get(i).isDown()) {
                army.remove(i);
            }
        }
    }

    public boolean has(char symbol) {
        for (Entity e : army) {
            if (e.getSymbol() == symbol) {
                return true;
            }
        }
        return false;
    }

    @Override
    public String toString() {
        String border = "+";
        for (int i = 0; i < COLS; i++) {
            border += "---+";
        }
        String out = border + "\n";
        for (int row = 0; row < ROWS; row++) {
            out += "|";
            for (int col = 0; col < COLS; col++) {
                Entity e = at(row, col);
                char shown = (e == null) ? ' ' : e.getSymbol();
                out += " " + shown + " |";
            }
            out += "\n" + border + "\n";
        }
        return out;
    }
}
