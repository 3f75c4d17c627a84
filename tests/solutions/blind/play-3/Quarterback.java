package eecs285.proj2.dpatel;
public class Quarterback extends Player
{
  private final double stopCol, stopRow, arm;
  private boolean ready = false;

  Quarterback(int i, double c, double r, double sc, double sr, double s, double throwSpeed)
  {
    super(i, 'Q', c, r, s);
    stopCol = sc; stopRow = sr; arm = throwSpeed;
  }
  boolean isEligible() { return false; }
  void performMove(PlayingField game)
  {
    if (!ready) ready = advance(stopCol, stopRow);
    else if (game.ball == null) game.ball = new FieldObject(col, row, arm);
  }
}
