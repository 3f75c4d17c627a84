import java.util.Optional;

public final class Defender extends Player {
    Defender(Point start, double speed) { super(start, speed); }
    @Override void performMove(PlayingField field) {
        at = at.step(field.pass == null ? field.passer.at : field.pass.target(), speed);
    }
    @Override String letter() { return "D"; }
    @Override Optional<GameResultEnum> onBall(boolean thrown) {
        return Optional.of(thrown ? GameResultEnum.INTERCEPTION : GameResultEnum.SACK);
    }
}
