package eecs285.proj2.dpatel;
public class Defender extends Player
{
  Defender(int i, double c, double r, double s) { super(i, 'D', c, r, s); }
  void performMove(PlayingField game)
  {
    if (game.ball == null)
    {
      advance(game.qb.col, game.qb.row);
      if (touches(game.qb)) game.status = GameResultEnum.SACK;
    }
    else
    {
      advance(game.aimCol, game.aimRow);
      if (touches(game.ball)) game.status = GameResultEnum.INTERCEPTION;
    }
  }
}
