package eecs285.proj2.mkowal;
public class Receiver extends Player {
  private Location mid, stop;
  private boolean secondLeg;
  public Receiver(Location start, Location inMid, Location inStop, double inSpeed) {
    super(start, inSpeed);
    mid = inMid;
    stop = inStop;
  }
  public char getSymbol() { return 'R'; }
  public GameResultEnum performMove(Ball ball) {
    loc.moveToward(secondLeg ? stop : mid, speed);
    if (loc.isAt(mid)) secondLeg = true;
    if (ball.thrown && loc.sameCell(ball.loc)) return GameResultEnum.RECEPTION;
    return GameResultEnum.ONGOING;
  }
}
