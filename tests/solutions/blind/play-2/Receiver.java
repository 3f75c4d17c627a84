import java.util.*;

public final class Receiver extends Player {
    private final Deque<Point> route;

    Receiver(Point start, double speed, Point... stops) {
        super(start, speed);
        route = new ArrayDeque<>(List.of(stops));
    }
    @Override void performMove(PlayingField field) {
        if (route.isEmpty()) return;
        at = at.step(route.peek(), speed);
        if (at.is(route.peek())) route.pop();
    }
    @Override String letter() { return "R"; }
    @Override Optional<GameResultEnum> onBall(boolean thrown) {
        return thrown ? Optional.of(GameResultEnum.RECEPTION) : Optional.empty();
    }
}
