public abstract class Creature {
    protected int row, column, life;

    protected Creature(int row, int column, int life) {
        this.row = row;
        this.column = column;
        this.life = life;
    }

    abstract char symbol();
    abstract int strength();
    abstract int rowStep();
    abstract int columnStep();

    String place() { return "(" + row + "/" + column + ")"; }
}

class Orc extends Creature {
    Orc(int row, int column) { super(row, column, 10); }
    char symbol() { return 'O'; }
    int strength() { return 3; }
    int rowStep() { return 1; }
    int columnStep() { return 1; }
}

class Elf extends Creature {
    Elf(int row, int column) { super(row, column, 15); }
    char symbol() { return 'E'; }
    int strength() { return 7; }
    int rowStep() { return -1; }
    int columnStep() { return -1; }
}
