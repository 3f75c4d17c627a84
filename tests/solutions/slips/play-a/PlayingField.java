public class PlayingField
{
  private Player[] players;
  private Ball ball = new Ball();
  private int width;
  private int height;
  private int numAdded = 0;
  private int numQuarterbacks = 0;

  public PlayingField(int numPlayers, int inWidth, int inHeight)
  {
    players = new Player[numPlayers];
    width = inWidth;
    height = inHeight;
  }

  private void store(int index, Player player)
  {
    if (index < players.length)
    {
      players[index] = player;
    }
    numAdded++;
  }

  public void addQuarterback(int index, double startCol, double startRow, double stopCol, double stopRow,
                             double throwCol, double throwRow, double speed, double throwSpeed)
  {
    Location start = new Location(startCol, startRow);
    Location stop = new Location(stopCol, stopRow);
    Location throwTo = new Location(throwCol, throwRow);
    store(index, new Quarterback(start, stop, throwTo, speed, throwSpeed));
    ball.carryTo(start);
    numQuarterbacks++;
  }

  public void addReceiver(int index, double startCol, double startRow, double midCol, double midRow,
                          double stopCol, double stopRow, double speed)
  {
    Location start = new Location(startCol, startRow);
    Location mid = new Location(midCol, midRow);
    Location stop = new Location(stopCol, stopRow);
    store(index, new Receiver(start, mid, stop, speed));
  }

  public void addDefender(int index, double startCol, double startRow, double speed)
  {
    store(index, new Defender(new Location(startCol, startRow), speed));
  }

  public boolean checkIsValidGame()
  {
    return numQuarterbacks == 1 && numAdded == players.length;
  }

  public GameResultEnum playBall()
  {
    while (true)
    {
      printField();
      if (ball.isThrown())
      {
        ball.fly();
      }
      for (int i = 0; i < players.length; i++)
      {
        GameResultEnum result = players[i].performMove(ball);
        if (result != GameResultEnum.ONGOING)
        {
          return result;
        }
      }
      if (ball.hasLanded() && !catcherAtBall())
      {
        return GameResultEnum.INCOMPLETION;
      }
    }
  }

  private boolean catcherAtBall()
  {
    for (Player p : players)
    {
      if (p.canCatch() && p.getLocation().sameCell(ball.getLocation()))
      {
        return true;
      }
    }
    return false;
  }

  private void printField()
  {
    char[][] grid = new char[height + 1][width + 1];
    for (int r = 0; r <= height; r++)
    {
      for (int c = 0; c <= width; c++)
      {
        grid[r][c] = '-';
      }
    }
    if (ball.isThrown())
    {
      grid[ball.getLocation().getCellRow()][ball.getLocation().getCellCol()] = 'B';
    }
    for (Player p : players)
    {
      Location where = p.getLocation();
      grid[where.getCellRow()][where.getCellCol()] = p.getSymbol();
    }

    System.out.print(" ");
    for (int c = 0; c <= width; c++)
    {
      System.out.print(c % 10);
    }
    System.out.println();
    for (int r = 0; r <= height; r++)
    {
      System.out.print(r % 10);
      System.out.println(new String(grid[r]));
    }
  }
}
