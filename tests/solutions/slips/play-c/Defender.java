public class Defender extends Player {
	Defender(double[] startPos, double runPace) {
		super(startPos, runPace, 'D');
	}

	GameResultEnum performMove(GameState game) {
		GameResultEnum outcome = GameResultEnum.ONGOING;
		double[] goal = game.qbPos;
		if (game.inAir) {
			goal = game.ballGoal;
		}
		runTo(goal);
		if (onBall(game)) {
			outcome = GameResultEnum.INTERCEPTION;
		} else if (!game.inAir && MathHelper.collide(pos, game.qbPos)) {
			outcome = GameResultEnum.SACK;
		}
		return outcome;
	}
}
