public class Receiver extends Player
{
  private Location midLoc;
  private Location stopLoc;
  private boolean madeCut = false;

  public Receiver(Location start, Location mid, Location stop, double inSpeed)
  {
    super(start, inSpeed);
    midLoc = mid;
    stopLoc = stop;
  }

  public char getSymbol()
  {
    return 'R';
  }

  public GameResultEnum performMove(Ball ball)
  {
    if (madeCut)
    {
      loc.moveToward(stopLoc, speed);
    }
    else
    {
      loc.moveToward(midLoc, speed);
      if (loc.isAt(midLoc))
      {
        madeCut = true;
      }
    }

    if (ball.isThrown() && loc.sameCell(ball.getLocation()))
    {
      return GameResultEnum.RECEPTION;
    }
    return GameResultEnum.ONGOING;
  }
}
