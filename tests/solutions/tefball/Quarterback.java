package eecs285.proj2.sample;

final class Quarterback extends Player {
    private final Point stop;
    private boolean arrived;

    Quarterback(int index, Point start, Point stop, double speed) {
        super(index, 'Q', start, speed);
        this.stop = stop;
    }

    @Override
    void performMove(Ball ball) {
        if (arrived) {
            ball.thrown = true;
        } else {
            at = at.toward(stop, speed);
            ball.at = at;
            arrived = at.isAt(stop);
        }
    }

    @Override
    GameResultEnum onReaching(Ball ball) {
        return GameResultEnum.ONGOING;
    }
}
