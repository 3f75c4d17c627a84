/** An orc or an elf. */
class Entity {
    final char glyph;
    final int damage;
    final int step;
    int hitPoints;
    int row;
    int column;

    Entity(char glyph, int row, int column) {
        boolean orc = glyph == 'O';
        this.glyph = glyph;
        this.hitPoints = orc ? 10 : 15;
        this.damage = orc ? 3 : 7;
        this.step = orc ? 1 : -1;
        this.row = row;
        this.column = column;
    }

  @Override public String toString() {
    return glyph + " at (" + row + "/" + column + ")";
  }

  boolean isConscious() {
        return hitPoints > 0;
    }
}
