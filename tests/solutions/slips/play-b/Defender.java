public class Defender extends Player {
    public Defender(int number, double x, double y, double speed) {
        super(number, "D", x, y, speed);
    }

    @Override
    public void performMove(PlayingField field) {
        Football ball = field.getBall();
        if (ball == null) {
            Player qb = field.getPasser();
            step(qb.x, qb.y);
            if (touches(qb)) {
                field.endGame(GameResultEnum.SACK);
            }
        } else {
            step(ball.targetX, ball.targetY);
            if (touches(ball)) {
                field.endGame(GameResultEnum.INTERCEPTION);
            }
        }
    }
}
