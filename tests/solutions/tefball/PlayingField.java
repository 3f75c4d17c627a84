package eecs285.proj2.sample;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** A model-written Tefball solution that follows every Ruling. */
public class PlayingField {
    private final List<Player> players = new ArrayList<>();
    private final int numPlayers, width, height;
    private int quarterbacks;
    private Ball ball;

    public PlayingField(int numPlayers, int width, int height) {
        this.numPlayers = numPlayers;
        this.width = width;
        this.height = height;
    }

    public void addQuarterback(int index, double startCol, double startRow, double stopCol, double stopRow,
            double throwCol, double throwRow, double speed, double throwSpeed) {
        Point start = new Point(startCol, startRow);
        add(new Quarterback(index, start, new Point(stopCol, stopRow), speed));
        ball = new Ball(start, new Point(throwCol, throwRow), throwSpeed);
        quarterbacks++;
    }

    public void addReceiver(int index, double startCol, double startRow, double midCol, double midRow,
            double stopCol, double stopRow, double speed) {
        add(new Receiver(index, new Point(startCol, startRow), new Point(midCol, midRow),
                new Point(stopCol, stopRow), speed));
    }

    public void addDefender(int index, double startCol, double startRow, double speed) {
        add(new Defender(index, new Point(startCol, startRow), speed));
    }

    public boolean checkIsValidGame() {
        return quarterbacks == 1 && players.size() == numPlayers
                && IntStream.range(0, numPlayers).allMatch(i -> players.get(i).index == i);
    }

    public GameResultEnum playBall() {
        while (true) {
            draw();
            if (ball.thrown) ball.at = ball.at.toward(ball.target, ball.speed);
            for (Player player : players) {
                player.performMove(ball);
                GameResultEnum result = player.outcome(ball);
                if (result != GameResultEnum.ONGOING) return result;
            }
            if (ball.thrown && ball.at.isAt(ball.target)
                    && players.stream().allMatch(p -> p.outcome(ball) == GameResultEnum.ONGOING)) {
                return GameResultEnum.INCOMPLETION;
            }
        }
    }

    private void add(Player player) {
        players.add(player);
        players.sort(Comparator.comparingInt(p -> p.index));
    }

    private void draw() {
        StringBuilder text = new StringBuilder(" ");
        for (int col = 0; col <= width; col++) text.append(col % 10);
        for (int row = 0; row <= height; row++) {
            text.append('\n').append(row % 10);
            for (int col = 0; col <= width; col++) text.append(glyphAt(new Point(col, row)));
        }
        System.out.print(text.append('\n'));
    }

    /** The ball is under every player, and a higher index covers a lower one. */
    private char glyphAt(Point cell) {
        char glyph = ball.thrown && ball.at.sharesCell(cell) ? 'B' : '-';
        for (Player player : players) {
            if (player.at.sharesCell(cell)) glyph = player.glyph;
        }
        return glyph;
    }
}
