package tefball;
class Defender implements Player {
	private double[] pos;
	private final double speed;

	Defender(double[] pos, double speed) { this.pos = pos; this.speed = speed; }
	public double[] position() { return pos; }
	public char glyph() { return 'D'; }
	public void performMove(Football ball) throws PlayOver {
		pos = Geometry.move(pos, ball.inAir() ? ball.dest : ball.holder.position(), speed);
		if (canGrab(ball)) throw new PlayOver(GameResultEnum.INTERCEPTION);
		if (!ball.inAir() && Geometry.together(pos, ball.holder.position())) throw new PlayOver(GameResultEnum.SACK);
	}
}
