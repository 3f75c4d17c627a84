import java.util.ArrayList;

public class PlayingField {
    private ArrayList<Player> roster = new ArrayList<Player>();
    private Player passer;
    private Football ball; // null until it is thrown
    private GameResultEnum status = GameResultEnum.ONGOING;
    private int expected;
    private int qbCount;
    private int width;
    private int height;

    public PlayingField(int expected, int width, int height) {
        this.expected = expected;
        this.width = width;
        this.height = height;
    }

    // keeps the roster sorted by number
    private void insert(Player p) {
        int pos = 0;
        while (pos < roster.size() && roster.get(pos).getNumber() < p.getNumber()) {
            pos++;
        }
        roster.add(pos, p);
    }

    public void addQuarterback(int n, double x, double y, double stopX, double stopY,
            double passX, double passY, double speed, double passSpeed) {
        passer = new Quarterback(n, x, y, stopX, stopY, passX, passY, speed, passSpeed);
        insert(passer);
        qbCount += 1;
    }

    public void addReceiver(int n, double x, double y, double turnX, double turnY,
            double endX, double endY, double speed) {
        insert(new Receiver(n, x, y, turnX, turnY, endX, endY, speed));
    }

    public void addDefender(int n, double x, double y, double speed) {
        insert(new Defender(n, x, y, speed));
    }

    public boolean checkIsValidGame() {
        if (qbCount != 1) {
            return false;
        }
        return roster.size() == expected;
    }

    public Player getPasser() {
        return passer;
    }

    public Football getBall() {
        return ball;
    }

    public void setBall(Football ball) {
        this.ball = ball;
    }

    public void endGame(GameResultEnum how) {
        status = how;
    }

    public GameResultEnum playBall() {
        while (status == GameResultEnum.ONGOING) {
            System.out.print(this);
            playRound();
        }
        return status;
    }

    private void playRound() {
        if (ball != null) {
            ball.move();
        }
        for (Player p : roster) {
            p.performMove(this);
            if (status != GameResultEnum.ONGOING) {
                return;
            }
        }
        if (ball != null && ball.isDown()) {
            int nearby = 0;
            for (Player p : roster) {
                if (p != passer && p.touches(ball)) {
                    nearby++;
                }
            }
            if (nearby == 0) {
                status = GameResultEnum.INCOMPLETION;
            }
        }
    }

    private String cellText(int col, int row) {
        for (int i = roster.size() - 1; i >= 0; i--) {
            Player p = roster.get(i);
            if (p.column() == col && p.row() == row) {
                return p.toString();
            }
        }
        if (ball != null && ball.column() == col && ball.row() == row) {
            return "B";
        }
        return "-";
    }

    @Override
    public String toString() {
        StringBuilder sb = new StringBuilder(" ");
        for (int col = 0; col < width + 1; col++) {
            sb.append(col % 10);
        }
        sb.append("\n");
        for (int row = 0; row < height + 1; row++) {
            sb.append(row % 10);
            for (int col = 0; col < width + 1; col++) {
                sb.append(cellText(col, row));
            }
            sb.append("\n");
        }
        return sb.toString();
    }
}
