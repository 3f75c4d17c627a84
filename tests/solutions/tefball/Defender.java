package eecs285.proj2.sample;

final class Defender extends Player {
    Defender(int index, Point start, double speed) {
        super(index, 'D', start, speed);
    }

    @Override
    void performMove(Ball ball) {
        at = at.toward(ball.thrown ? ball.target : ball.at, speed);
    }

    @Override
    GameResultEnum onReaching(Ball ball) {
        return ball.thrown ? GameResultEnum.INTERCEPTION : GameResultEnum.SACK;
    }
}
