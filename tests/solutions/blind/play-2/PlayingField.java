import java.util.*;

public class PlayingField {
    private final Map<Integer, Player> roster = new TreeMap<>();
    private final int expected, width, height;
    private int passers;
    Player passer;
    Pass pass;

    public PlayingField(int expected, int width, int height) {
        this.expected = expected;
        this.width = width;
        this.height = height;
    }
    public void addQuarterback(int i, double x, double y, double sx, double sy, double tx, double ty, double v, double tv) {
        passer = new Quarterback(new Point(x, y), v, new Pass(new Point(sx, sy), new Point(tx, ty), tv));
        roster.put(i, passer);
        passers++;
    }
    public void addReceiver(int i, double x, double y, double mx, double my, double sx, double sy, double v) {
        roster.put(i, new Receiver(new Point(x, y), v, new Point(mx, my), new Point(sx, sy)));
    }
    public void addDefender(int i, double x, double y, double v) {
        roster.put(i, new Defender(new Point(x, y), v));
    }
    public boolean checkIsValidGame() { return passers == 1 && roster.size() == expected; }

    private Optional<GameResultEnum> outcome(Player p) {
        var ball = pass == null ? passer.at : pass.at();
        return p.at.cell().equals(ball.cell()) ? p.onBall(pass != null) : Optional.empty();
    }
    public GameResultEnum playBall() {
        do {
            System.out.print(this);
            if (pass != null) pass = pass.fly();
            for (var p : roster.values()) {
                p.performMove(this);
                var end = outcome(p);
                if (end.isPresent()) return end.get();
            }
        } while (pass == null || !pass.landed() || roster.values().stream().anyMatch(p -> outcome(p).isPresent()));
        return GameResultEnum.INCOMPLETION;
    }
    @Override public String toString() {
        var marks = new HashMap<Point.Cell, String>();
        if (pass != null) marks.put(pass.at().cell(), "B");
        roster.values().forEach(p -> marks.put(p.at.cell(), p.letter()));
        var out = new StringBuilder(" ");
        for (int x = 0; x <= width; x++) out.append(x % 10);
        for (int y = 0; y <= height; y++) {
            out.append('\n').append(y % 10);
            for (int x = 0; x <= width; x++) out.append(marks.getOrDefault(new Point.Cell(x, y), "-"));
        }
        return out + "\n";
    }
}
