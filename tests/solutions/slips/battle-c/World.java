import java.util.List;

public class World {
  static final int N = 10;
  // the 8 neighbours
  static final int[] DI = {-1, -1, -1, 0, 0, 1, 1, 1};
  static final int[] DJ = {-1, 0, 1, -1, 1, -1, 0, 1};

  Entity[][] board = new Entity[N][N];
  int numOrcs;
  int numElves;

  World(List<String> lines) {
    for (int i = 0; i < N && i < lines.size(); i++) {
      String line = lines.get(i);
      for (int j = 0; j < N && j < line.length(); j++) {
        board[i][j] = Entity.fromLetter(line.substring(j, j + 1));
      }
    }
  }

  boolean outside(int i, int j) {
    return i < 0 || j < 0 || i > N - 1 || j > N - 1;
  }

  // which neighbour is an enemy, -1 if none
  int enemyDirection(int i, int j) {
    for (int k = 0; k < 8; k++) {
      int ni = i + DI[k];
      int nj = j + DJ[k];
      if (outside(ni, nj) || board[ni][nj] == null) {
        continue;
      }
      Entity other = board[ni][nj];
      if (other.awake() && other.isOrc() != board[i][j].isOrc()) {
        return k;
      }
    }
    return -1;
  }

  void moveAll() {
    boolean[][] done = new boolean[N][N];
    for (int i = 0; i < N; i++) {
      for (int j = 0; j < N; j++) {
        Entity e = board[i][j];
        if (e == null || done[i][j]) {
          continue;
        }
        int k = enemyDirection(i, j);
        int step = e.isOrc() ? 1 : -1;
        int ni = i + step;
        int nj = j + step;
        if (k != -1) {
          Printer.held(e, i, j, i + DI[k], j + DJ[k]);
        } else if (!outside(ni, nj) && board[ni][nj] == null) {
          board[ni][nj] = e;
          board[i][j] = null;
          done[ni][nj] = true;
          Printer.moved(e, i, j, ni, nj);
        }
      }
    }
  }

  int attackAll() {
    int attacks = 0;
    for (int i = 0; i < N; i++) {
      for (int j = 0; j < N; j++) {
        Entity e = board[i][j];
        if (e != null && e.awake()) {
          int k = enemyDirection(i, j);
          if (k >= 0) {
            int ti = i + DI[k];
            int tj = j + DJ[k];
            Entity victim = board[ti][tj];
            int oldHp = victim.hp;
            victim.hp -= e.power;
            attacks++;
            Printer.attacked(e, i, j, victim, ti, tj, oldHp);
          }
        }
      }
    }
    return attacks;
  }

  void sweep() {
    for (int i = 0; i < N; i++) {
      for (int j = 0; j < N; j++) {
        if (board[i][j] != null && !board[i][j].awake()) {
          board[i][j] = null;
        }
      }
    }
  }

  void countSides() {
    numOrcs = 0;
    numElves = 0;
    for (Entity[] row : board) {
      for (Entity e : row) {
        if (e == null) {
          continue;
        }
        if (e.isOrc()) {
          numOrcs++;
        } else {
          numElves++;
        }
      }
    }
  }
}
