package eecs285.proj2.sample;

abstract class Player {
    final int index;
    final char glyph;
    final double speed;
    Point at;

    Player(int index, char glyph, Point start, double speed) {
        this.index = index;
        this.glyph = glyph;
        this.at = start;
        this.speed = speed;
    }

    abstract void performMove(Ball ball);

    /** The result of this player's ending a turn in the ball's cell. */
    abstract GameResultEnum onReaching(Ball ball);

    GameResultEnum outcome(Ball ball) {
        return at.sharesCell(ball.at) ? onReaching(ball) : GameResultEnum.ONGOING;
    }
}
