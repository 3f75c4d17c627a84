public abstract class Player
{
  protected Location loc;
  protected double speed;

  public Player(Location start, double inSpeed)
  {
    loc = start;
    speed = inSpeed;
  }

  public Location getLocation()
  {
    return loc;
  }

  public boolean canCatch()
  {
    return true;
  }

  public abstract char getSymbol();

  public abstract GameResultEnum performMove(Ball ball);
}
