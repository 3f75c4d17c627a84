public class Entity implements Comparable<Entity> {
    private char symbol;
    private int row;
    private int col;
    private int health;
    private int strength;
    private int direction;

    public Entity(char symbol, int row, int col) {
        this.symbol = symbol;
        this.row = row;
        this.col = col;
        switch (symbol) {
            case 'O':
                health = 10;
                strength = 3;
                direction = 1;
                break;
            case 'E':
                health = 15;
                strength = 7;
                direction = -1;
                break;
        }
    }

    public char getSymbol() {
        return symbol;
    }

    public int getRow() {
        return row;
    }

    public int getCol() {
        return col;
    }

    public int getHealth() {
        return health;
    }

    public int getDirection() {
        return direction;
    }

    public boolean isDown() {
        return health <= 0;
    }

    public void moveTo(int row, int col) {
        this.row = row;
        this.col = col;
    }

    public void hit(Entity victim) {
        victim.health = victim.health - strength;
    }

    public boolean isNextTo(Entity other) {
        int rowGap = Math.abs(row - other.row);
        int colGap = Math.abs(col - other.col);
        return rowGap <= 1 && colGap <= 1;
    }

    @Override
    public int compareTo(Entity other) {
        if (row != other.row) {
            return row - other.row;
        }
        return col - other.col;
    }

    @Override
    public String toString() {
        return symbol + " [" + row + ", " + col + "]";
    }
}
