// A spot on the field
public class Location
{
  private double col;
  private double row;

  public Location(double inCol, double inRow)
  {
    col = inCol;
    row = inRow;
  }

  public Location(Location other)
  {
    col = other.col;
    row = other.row;
  }

  public int getCellCol()
  {
    return (int) Math.round(col);
  }

  public int getCellRow()
  {
    return (int) Math.round(row);
  }

  public boolean sameCell(Location other)
  {
    return getCellCol() == other.getCellCol() && getCellRow() == other.getCellRow();
  }

  public boolean isAt(Location other)
  {
    return col == other.col && row == other.row;
  }

  public void moveToward(Location dest, double speed)
  {
    double dx = dest.col - col;
    double dy = dest.row - row;
    double length = Math.sqrt(dx * dx + dy * dy);
    if (length <= speed)
    {
      col = dest.col;
      row = dest.row;
    }
    else
    {
      col += dx / length * speed;
      row += dy / length * speed;
    }
  }
}
