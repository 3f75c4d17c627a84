package eecs285.proj2.sample;

/** Is where the quarterback is until thrown. */
final class Ball {
    final Point target;
    final double speed;
    Point at;
    boolean thrown;

    Ball(Point at, Point target, double speed) {
        this.at = at;
        this.target = target;
        this.speed = speed;
    }
}
