public class Quarterback extends Player
{
  private Location stopLoc;
  private Location throwLoc;
  private double throwSpeed;
  private boolean arrived = false;

  public Quarterback(Location start, Location stop, Location throwTo, double inSpeed, double inThrowSpeed)
  {
    super(start, inSpeed);
    stopLoc = stop;
    throwLoc = throwTo;
    throwSpeed = inThrowSpeed;
  }

  public char getSymbol()
  {
    return 'Q';
  }

  public boolean canCatch()
  {
    return false;
  }

  public GameResultEnum performMove(Ball ball)
  {
    if (!arrived)
    {
      loc.moveToward(stopLoc, speed);
      ball.carryTo(loc);
      arrived = loc.isAt(stopLoc);
    }
    else if (!ball.isThrown())
    {
      ball.throwAt(throwLoc, throwSpeed);
    }
    return GameResultEnum.ONGOING;
  }
}
