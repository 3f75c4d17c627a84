public abstract class Soldier {
    int row, col, health;
    abstract char symbol();
    abstract int strength();
    abstract int heading();
    String where() { return "column " + (col + 1) + ", row " + (row + 1); }
}

class Orc extends Soldier {
    Orc() { health = 10; }
    char symbol() { return 'O'; }
    int strength() { return 3; }
    int heading() { return 1; }
}

class Elf extends Soldier {
    Elf() { health = 15; }
    char symbol() { return 'E'; }
    int strength() { return 7; }
    int heading() { return -1; }
}
