package eecs285.proj2.mkowal;
public abstract class Player {
  protected Location loc;
  protected double speed;
  protected Player(Location start, double inSpeed) { loc = start; speed = inSpeed; }
  public abstract GameResultEnum performMove(Ball ball);
  public abstract char getSymbol();
  public boolean canCatch() { return true; }
}
