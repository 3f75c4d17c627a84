import java.awt.geom.Point2D;

// Base class. A Quarterback, Receiver or Defender overrides what it needs, so no instanceof anywhere.
public class Player {
    protected Point2D.Double spot;
    protected double pace;
    protected PlayingField field;

    public Player(PlayingField f, double x, double y, double p) { field = f; spot = new Point2D.Double(x, y); pace = p; }
    /** Returns true if the play is over. */
    public boolean performMove() { return false; }
    public GameResultEnum ending() { return GameResultEnum.ONGOING; }
    public int passers() { return 0; }
    public boolean hasHandsOnBall() { return field.released && near(spot, field.ballSpot); }

    static boolean near(Point2D.Double a, Point2D.Double b) {
        return Math.round(a.x) == Math.round(b.x) && Math.round(a.y) == Math.round(b.y);
    }
    static void slide(Point2D.Double from, Point2D.Double to, double amount) {
        double run = to.x - from.x;
        double rise = to.y - from.y;
        double gap = Math.sqrt(run * run + rise * rise);
        if (gap <= amount) from.setLocation(to);
        else from.setLocation(from.x + run / gap * amount, from.y + rise / gap * amount);
    }
}
