/** A ball in the air. */
record Pass(Point at, Point target, double speed) {
    Pass fly() { return new Pass(at.step(target, speed), target, speed); }
    boolean landed() { return at.is(target); }
}
