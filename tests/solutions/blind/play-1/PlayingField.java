package eecs285.proj2.mkowal;
public class PlayingField {
  private Player[] players;
  private Ball ball = new Ball();
  private int width, height, numAdded, numQbs;

  public PlayingField(int numPlayers, int inWidth, int inHeight) {
    players = new Player[numPlayers];
    width = inWidth;
    height = inHeight;
  }
  private void add(int index, Player p) {
    if (index < players.length) players[index] = p;
    numAdded++;
  }
  public void addQuarterback(int index, double startCol, double startRow, double stopCol, double stopRow,
      double throwCol, double throwRow, double speed, double throwSpeed) {
    add(index, new Quarterback(new Location(startCol, startRow), new Location(stopCol, stopRow), speed));
    ball.loc = new Location(startCol, startRow);
    ball.target = new Location(throwCol, throwRow);
    ball.speed = throwSpeed;
    numQbs++;
  }
  public void addReceiver(int index, double startCol, double startRow, double midCol, double midRow,
      double stopCol, double stopRow, double speed) {
    add(index, new Receiver(new Location(startCol, startRow), new Location(midCol, midRow),
        new Location(stopCol, stopRow), speed));
  }
  public void addDefender(int index, double startCol, double startRow, double speed) {
    add(index, new Defender(new Location(startCol, startRow), speed));
  }
  public boolean checkIsValidGame() { return numQbs == 1 && numAdded == players.length; }

  public GameResultEnum playBall() {
    while (true) {
      draw();
      if (ball.thrown) ball.loc.moveToward(ball.target, ball.speed);
      for (Player p : players) {
        GameResultEnum result = p.performMove(ball);
        if (result != GameResultEnum.ONGOING) return result;
      }
      boolean covered = false;
      for (Player p : players) covered |= p.canCatch() && p.loc.sameCell(ball.loc);
      if (ball.thrown && ball.loc.isAt(ball.target) && !covered) return GameResultEnum.INCOMPLETION;
    }
  }
  private void draw() {
    char[][] grid = new char[height + 1][width + 1];
    for (char[] line : grid) java.util.Arrays.fill(line, '-');
    if (ball.thrown) grid[ball.loc.cellRow()][ball.loc.cellCol()] = 'B';
    for (Player p : players) grid[p.loc.cellRow()][p.loc.cellCol()] = p.getSymbol();
    System.out.print(" ");
    for (int c = 0; c <= width; c++) System.out.print(c % 10);
    System.out.println();
    for (int r = 0; r <= height; r++) System.out.println(r % 10 + new String(grid[r]));
  }
}
