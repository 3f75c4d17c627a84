import java.awt.geom.Point2D;

public class Receiver extends Player {
    private Point2D.Double[] legs;
    private int leg = 0;

    public Receiver(PlayingField f, double x, double y, double x1, double y1, double x2, double y2, double p) {
        super(f, x, y, p);
        legs = new Point2D.Double[] { new Point2D.Double(x1, y1), new Point2D.Double(x2, y2) };
    }
    public boolean performMove() {
        if (leg < legs.length) {
            slide(spot, legs[leg], pace);
            if (spot.equals(legs[leg])) leg++;
        }
        return hasHandsOnBall();
    }
    public GameResultEnum ending() { return GameResultEnum.RECEPTION; }
    public String toString() { return "R"; }
}
