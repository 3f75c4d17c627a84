package tefball;
class Quarterback implements Player {
	private double[] pos;
	private final double[] stop;
	private final double speed;
	private boolean planted;

	Quarterback(double[] pos, double[] stop, double speed) { this.pos = pos; this.stop = stop; this.speed = speed; }
	public double[] position() { return pos; }
	public char glyph() { return 'Q'; }
	public boolean canGrab(Football ball) { return false; }
	public void performMove(Football ball) {
		if (ball.inAir()) return;
		if (planted) {
			ball.pos = pos;
			ball.holder = null;
			return;
		}
		pos = Geometry.move(pos, stop, speed);
		planted = Geometry.equal(pos, stop);
	}
}
