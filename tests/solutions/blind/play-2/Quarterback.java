import java.util.Optional;

public final class Quarterback extends Player {
    private enum Phase { RUNNING, SET, DONE }
    private Phase phase = Phase.RUNNING;
    private final Pass plan;

    Quarterback(Point start, double speed, Pass plan) { super(start, speed); this.plan = plan; }
    @Override void performMove(PlayingField field) {
        switch (phase) {
            case RUNNING -> {
                at = at.step(plan.at(), speed);
                if (at.is(plan.at())) phase = Phase.SET;
            }
            case SET -> {
                field.pass = plan;
                phase = Phase.DONE;
            }
            case DONE -> {}
        }
    }
    @Override String letter() { return "Q"; }
    @Override Optional<GameResultEnum> onBall(boolean thrown) { return Optional.empty(); }
}
