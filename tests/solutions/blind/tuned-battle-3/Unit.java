class Unit {
    enum Race {
        ORC('O', 10, 3, 1, 1), ELF('E', 15, 7, -1, -1);
        final char letter;
        final int life, power, dx, dy;
        Race(char letter, int life, int power, int dx, int dy) {
            this.letter = letter; this.life = life; this.power = power; this.dx = dx; this.dy = dy;
        }
    }
    record Pos(int x, int y) {
        boolean onField() { return x >= 0 && x <= 9 && y >= 0 && y <= 9; }
        boolean touches(Pos o) { return Math.abs(x - o.x) <= 1 && Math.abs(y - o.y) <= 1; }
        @Override public String toString() { return "(x=" + x + ", y=" + y + ")"; }
    }
    final Race race;
    Pos pos;
    int life;

    Unit(Race race, Pos pos) { this.race = race; this.pos = pos; life = race.life; }
    boolean awake() { return life > 0; }
    @Override public String toString() { return race.letter + " " + pos; }
}
