package eecs285.proj2.dpatel;
/** Anything that moves on the field: players and the ball. */
public class FieldObject
{
  double col, row, speed;

  FieldObject(double c, double r, double s) { col = c; row = r; speed = s; }

  /** Takes one step, and says whether we are now there. */
  boolean advance(double toCol, double toRow)
  {
    double dc = toCol - col, dr = toRow - row;
    double dist = Math.sqrt(dc * dc + dr * dr);
    col = dist <= speed ? toCol : col + dc / dist * speed;
    row = dist <= speed ? toRow : row + dr / dist * speed;
    return col == toCol && row == toRow;
  }
  boolean inCell(long c, long r) { return Math.round(col) == c && Math.round(row) == r; }
  boolean touches(FieldObject o) { return o != null && inCell(Math.round(o.col), Math.round(o.row)); }
}
