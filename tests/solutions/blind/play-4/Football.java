package tefball;
class Football {
	double[] pos, dest;
	double speed;
	Player holder; // null once thrown

	boolean inAir() { return holder == null; }
	void fly() { if (inAir()) pos = Geometry.move(pos, dest, speed); }
}
