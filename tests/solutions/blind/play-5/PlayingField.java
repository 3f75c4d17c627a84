import java.awt.geom.Point2D;
import java.util.HashMap;

public class PlayingField {
    private HashMap<Integer, Player> byNumber = new HashMap<>();
    private int total, wide, tall;
    Point2D.Double ballSpot, ballGoal;
    double ballPace;
    boolean released = false;

    public PlayingField(int n, int w, int h) { total = n; wide = w; tall = h; }
    public void addQuarterback(int num, double x, double y, double px, double py, double gx, double gy, double p, double bp) {
        byNumber.put(num, new Quarterback(this, x, y, px, py, p));
        ballSpot = new Point2D.Double(x, y);
        ballGoal = new Point2D.Double(gx, gy);
        ballPace = bp;
    }
    public void addReceiver(int num, double x, double y, double x1, double y1, double x2, double y2, double p) {
        byNumber.put(num, new Receiver(this, x, y, x1, y1, x2, y2, p));
    }
    public void addDefender(int num, double x, double y, double p) { byNumber.put(num, new Defender(this, x, y, p)); }
    public boolean checkIsValidGame() {
        int found = 0;
        for (Player guy : byNumber.values()) found += guy.passers();
        if (found != 1) return false;
        return byNumber.size() == total;
    }
    public GameResultEnum playBall() {
        boolean dead = false;
        while (!dead) {
            display();
            if (released) Player.slide(ballSpot, ballGoal, ballPace);
            for (int n = 0; n < total; n++) {
                if (byNumber.get(n).performMove()) return byNumber.get(n).ending();
            }
            dead = released && ballSpot.equals(ballGoal);
            for (Player guy : byNumber.values()) if (guy.hasHandsOnBall()) dead = false;
        }
        return GameResultEnum.INCOMPLETION;
    }
    private String markAt(Point2D.Double cell) {
        for (int n = total - 1; n >= 0; n--) {
            if (Player.near(byNumber.get(n).spot, cell)) return byNumber.get(n).toString();
        }
        return released && Player.near(ballSpot, cell) ? "B" : "-";
    }
    private void display() {
        String text = " ";
        for (int x = 0; x <= wide; x++) text += x % 10;
        System.out.println(text);
        for (int y = 0; y <= tall; y++) {
            text = "" + y % 10;
            for (int x = 0; x <= wide; x++) text += markAt(new Point2D.Double(x, y));
            System.out.println(text);
        }
    }
}
