public class Ball
{
  private Location loc;
  private Location target;
  private double speed;
  private boolean thrown = false;

  public void carryTo(Location where)
  {
    loc = new Location(where);
  }

  public void throwAt(Location inTarget, double inSpeed)
  {
    target = inTarget;
    speed = inSpeed;
    thrown = true;
  }

  public void fly()
  {
    loc.moveToward(target, speed);
  }

  public boolean isThrown()
  {
    return thrown;
  }

  public boolean hasLanded()
  {
    return thrown && loc.isAt(target);
  }

  public Location getLocation()
  {
    return loc;
  }

  public Location getTarget()
  {
    return target;
  }
}
