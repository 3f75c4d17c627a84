public class Creature {
    final char type;
    int row, col, hits;

    Creature(char type, int row, int col) {
        this.type = type;
        this.row = row;
        this.col = col;
        this.hits = isElf() ? 15 : 10;
    }
    boolean isElf() { return type == 'E'; }
    boolean isDown() { return hits <= 0; }
    String place() { return String.format("row=%d col=%d", row, col); }
}
