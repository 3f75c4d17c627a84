package eecs285.proj2.mkowal;
public class Quarterback extends Player {
  private Location stop;
  private boolean arrived;
  public Quarterback(Location start, Location inStop, double inSpeed) {
    super(start, inSpeed);
    stop = inStop;
  }
  public char getSymbol() { return 'Q'; }
  public boolean canCatch() { return false; }
  public GameResultEnum performMove(Ball ball) {
    if (arrived) {
      ball.thrown = true;
    } else {
      loc.moveToward(stop, speed);
      ball.loc = loc.copy();
      arrived = loc.isAt(stop);
    }
    return GameResultEnum.ONGOING;
  }
}
