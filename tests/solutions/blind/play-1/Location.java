package eecs285.proj2.mkowal;
public class Location {
  private double col, row;
  public Location(double inCol, double inRow) { col = inCol; row = inRow; }
  public Location copy() { return new Location(col, row); }
  public int cellCol() { return (int) Math.round(col); }
  public int cellRow() { return (int) Math.round(row); }
  public boolean isAt(Location o) { return col == o.col && row == o.row; }
  public boolean sameCell(Location o) { return cellCol() == o.cellCol() && cellRow() == o.cellRow(); }
  public void moveToward(Location to, double speed) {
    double dx = to.col - col, dy = to.row - row;
    double length = Math.sqrt(dx * dx + dy * dy);
    if (length <= speed) {
      col = to.col;
      row = to.row;
    } else {
      col += dx / length * speed;
      row += dy / length * speed;
    }
  }
}
