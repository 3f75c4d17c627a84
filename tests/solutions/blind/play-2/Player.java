import java.util.Optional;

public abstract sealed class Player permits Quarterback, Receiver, Defender {
    Point at;
    final double speed;
    Player(Point at, double speed) { this.at = at; this.speed = speed; }

    abstract void performMove(PlayingField field);
    abstract String letter();
    /** How the play ends if this player is on the ball, if it does. */
    abstract Optional<GameResultEnum> onBall(boolean thrown);
}
