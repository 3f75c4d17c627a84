package tefball;
interface Player {
	void performMove(Football ball) throws PlayOver;
	double[] position();
	char glyph();
	default boolean canGrab(Football ball) { return ball.inAir() && Geometry.together(position(), ball.pos); }
}
