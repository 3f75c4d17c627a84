class Warrior {
  boolean orc;
  int row, col, health; // rows and columns start at 1, like normal people count

  Warrior(boolean orc, int row, int col) {
    this.orc = orc;
    this.row = row;
    this.col = col;
    health = orc ? 10 : 15;
  }

  String badge() { return orc ? "O" : "E"; }

  String title() { return (orc ? "orc" : "elf") + " (" + badge() + ")"; }

  String where() { return "row " + row + ", column " + col; }
}
