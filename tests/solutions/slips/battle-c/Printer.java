public class Printer {
  static void printLine() {
    for (int k = 0; k < 2 * World.N + 1; k++) {
      System.out.print("-");
    }
    System.out.println();
  }

  static void printBoard(World w) {
    System.out.println();
    for (int i = 0; i < World.N; i++) {
      printLine();
      System.out.print("|");
      for (int j = 0; j < World.N; j++) {
        String mark = " ";
        if (w.board[i][j] != null) {
          mark = w.board[i][j].type;
        }
        System.out.print(mark + "|");
      }
      System.out.println();
    }
    printLine();
  }

  static void moved(Entity e, int i, int j, int i2, int j2) {
    if (Simulation.verbose) {
      System.out.printf("* %s went from row %d col %d to row %d col %d%n", e.type, i, j, i2, j2);
    }
  }

  static void held(Entity e, int i, int j, int i2, int j2) {
    if (Simulation.verbose) {
      System.out.printf("* %s in row %d col %d sees an enemy in row %d col %d%n", e.type, i, j, i2, j2);
    }
  }

  static void attacked(Entity a, int i, int j, Entity b, int i2, int j2, int oldHp) {
    if (Simulation.verbose) {
      System.out.printf("* %s in row %d col %d attacks %s in row %d col %d%n", a.type, i, j, b.type, i2, j2);
      System.out.printf("*   hp before %d, hp after %d%n", oldHp, b.hp);
    }
  }
}
