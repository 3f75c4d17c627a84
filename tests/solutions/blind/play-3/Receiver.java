package eecs285.proj2.dpatel;
public class Receiver extends Player
{
  private final double cutCol, cutRow, endCol, endRow;
  private boolean madeCut = false;

  Receiver(int i, double c, double r, double cc, double cr, double ec, double er, double s)
  {
    super(i, 'R', c, r, s);
    cutCol = cc; cutRow = cr; endCol = ec; endRow = er;
  }
  void performMove(PlayingField game)
  {
    if (madeCut) advance(endCol, endRow);
    else madeCut = advance(cutCol, cutRow);
    if (touches(game.ball)) game.status = GameResultEnum.RECEPTION;
  }
}
