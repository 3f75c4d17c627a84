package eecs285.proj2.sample;

final class Receiver extends Player {
    private final Point stop;
    private Point goal;

    Receiver(int index, Point start, Point intermediate, Point stop, double speed) {
        super(index, 'R', start, speed);
        this.goal = intermediate;
        this.stop = stop;
    }

    @Override
    void performMove(Ball ball) {
        at = at.toward(goal, speed);
        if (at.isAt(goal)) goal = stop;
    }

    @Override
    GameResultEnum onReaching(Ball ball) {
        return ball.thrown ? GameResultEnum.RECEPTION : GameResultEnum.ONGOING;
    }
}
