public abstract class Player {
	double[] pos;
	double pace;
	char icon;

	Player(double[] startPos, double runPace, char letter) {
		pos = startPos;
		pace = runPace;
		icon = letter;
	}

	void runTo(double[] goal) {
		pos = MathHelper.advance(pos, goal, pace);
	}

	boolean onBall(GameState game) {
		return game.inAir && MathHelper.collide(pos, game.ballPos);
	}

	abstract GameResultEnum performMove(GameState game);
}
