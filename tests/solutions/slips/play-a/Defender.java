public class Defender extends Player
{
  public Defender(Location start, double inSpeed)
  {
    super(start, inSpeed);
  }

  public char getSymbol()
  {
    return 'D';
  }

  public GameResultEnum performMove(Ball ball)
  {
    if (ball.isThrown())
    {
      loc.moveToward(ball.getTarget(), speed);
      if (loc.sameCell(ball.getLocation()))
      {
        return GameResultEnum.INTERCEPTION;
      }
    }
    else
    {
      // the ball is wherever the quarterback is
      loc.moveToward(ball.getLocation(), speed);
      if (loc.sameCell(ball.getLocation()))
      {
        return GameResultEnum.SACK;
      }
    }
    return GameResultEnum.ONGOING;
  }
}
