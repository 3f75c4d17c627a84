package tefball;
class Receiver implements Player {
	private double[] pos, goal;
	private final double[] stop;
	private final double speed;

	Receiver(double[] pos, double[] via, double[] stop, double speed) {
		this.pos = pos; this.goal = via; this.stop = stop; this.speed = speed;
	}
	public double[] position() { return pos; }
	public char glyph() { return 'R'; }
	public void performMove(Football ball) throws PlayOver {
		pos = Geometry.move(pos, goal, speed);
		if (Geometry.equal(pos, goal)) goal = stop;
		if (canGrab(ball)) throw new PlayOver(GameResultEnum.RECEPTION);
	}
}
