public class Quarterback extends Player {
	double[] pocket;
	boolean inPocket;

	Quarterback(double[] startPos, double[] pocketPos, double runPace) {
		super(startPos, runPace, 'Q');
		pocket = pocketPos;
		inPocket = false;
	}

	// he can't catch his own pass
	boolean onBall(GameState game) {
		return false;
	}

	GameResultEnum performMove(GameState game) {
		if (game.inAir) {
			return GameResultEnum.ONGOING;
		}
		if (inPocket == true) {
			game.ballPos = pos;
			game.inAir = true;
		} else {
			runTo(pocket);
			game.qbPos = pos;
			if (MathHelper.equal(pos, pocket)) {
				inPocket = true;
			}
		}
		return GameResultEnum.ONGOING;
	}
}
