package eecs285.proj2.mkowal;
public class Defender extends Player {
  public Defender(Location start, double inSpeed) { super(start, inSpeed); }
  public char getSymbol() { return 'D'; }
  public GameResultEnum performMove(Ball ball) {
    // until the throw, the ball is wherever the quarterback is
    loc.moveToward(ball.thrown ? ball.target : ball.loc, speed);
    if (!loc.sameCell(ball.loc)) return GameResultEnum.ONGOING;
    return ball.thrown ? GameResultEnum.INTERCEPTION : GameResultEnum.SACK;
  }
}
