import java.awt.geom.Point2D;

public class Quarterback extends Player {
    private Point2D.Double pocket;
    private int turnsInPocket = 0;

    public Quarterback(PlayingField f, double x, double y, double px, double py, double p) {
        super(f, x, y, p);
        pocket = new Point2D.Double(px, py);
    }
    public boolean performMove() {
        if (field.released) return false;
        slide(spot, pocket, pace);
        field.ballSpot.setLocation(spot);
        if (spot.equals(pocket)) turnsInPocket++;
        if (turnsInPocket == 2) field.released = true;
        return false;
    }
    public int passers() { return 1; }
    public boolean hasHandsOnBall() { return false; }
    public String toString() { return "Q"; }
}
