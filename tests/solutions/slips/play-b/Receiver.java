public class Receiver extends Player {
    private double turnX;
    private double turnY;
    private double endX;
    private double endY;
    private boolean firstLeg;

    public Receiver(int number, double x, double y, double turnX, double turnY,
            double endX, double endY, double speed) {
        super(number, "R", x, y, speed);
        this.turnX = turnX;
        this.turnY = turnY;
        this.endX = endX;
        this.endY = endY;
        firstLeg = true;
    }

    @Override
    public void performMove(PlayingField field) {
        if (firstLeg) {
            firstLeg = !step(turnX, turnY);
        } else {
            step(endX, endY);
        }
        Football ball = field.getBall();
        if (ball != null && touches(ball)) {
            field.endGame(GameResultEnum.RECEPTION);
        }
    }
}
