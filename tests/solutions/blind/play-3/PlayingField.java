package eecs285.proj2.dpatel;
import java.util.ArrayList;
import java.util.Collections;

public class PlayingField
{
  private final ArrayList<Player> team = new ArrayList<>();
  private final int size, maxCol, maxRow;
  private int qbCount = 0;
  Player qb;
  FieldObject ball; // null until thrown
  double aimCol, aimRow;
  GameResultEnum status = GameResultEnum.ONGOING;

  public PlayingField(int n, int w, int h) { size = n; maxCol = w; maxRow = h; }
  public void addQuarterback(int i, double c, double r, double sc, double sr, double tc, double tr, double s, double ts)
  {
    qb = new Quarterback(i, c, r, sc, sr, s, ts);
    team.add(qb);
    aimCol = tc; aimRow = tr;
    qbCount++;
  }
  public void addReceiver(int i, double c, double r, double cc, double cr, double ec, double er, double s)
  {
    team.add(new Receiver(i, c, r, cc, cr, ec, er, s));
  }
  public void addDefender(int i, double c, double r, double s) { team.add(new Defender(i, c, r, s)); }
  public boolean checkIsValidGame() { return qbCount == 1 && team.size() == size; }

  public GameResultEnum playBall()
  {
    Collections.sort(team);
    while (status == GameResultEnum.ONGOING)
    {
      printField();
      if (ball != null) ball.advance(aimCol, aimRow);
      for (int i = 0; i < size && status == GameResultEnum.ONGOING; i++) team.get(i).performMove(this);
      if (status == GameResultEnum.ONGOING && ballIsDead()) status = GameResultEnum.INCOMPLETION;
    }
    return status;
  }
  private boolean ballIsDead()
  {
    for (Player p : team) if (p.isEligible() && p.touches(ball)) return false;
    return ball != null && ball.col == aimCol && ball.row == aimRow;
  }
  private void printField()
  {
    System.out.printf("%c", ' ');
    for (int c = 0; c <= maxCol; c++) System.out.printf("%d", c % 10);
    for (int r = 0; r <= maxRow; r++)
    {
      System.out.printf("%n%d", r % 10);
      for (int c = 0; c <= maxCol; c++)
      {
        char shown = ball != null && ball.inCell(c, r) ? 'B' : '-';
        for (Player p : team) if (p.inCell(c, r)) shown = p.letter;
        System.out.printf("%c", shown);
      }
    }
    System.out.printf("%n");
  }
}
