public class Receiver extends Player {
	double[][] route = new double[2][];
	int leg = 0;

	Receiver(double[] startPos, double[] first, double[] second, double runPace) {
		super(startPos, runPace, 'R');
		route[0] = first;
		route[1] = second;
	}

	GameResultEnum performMove(GameState game) {
		runTo(route[leg]);
		if (leg < route.length - 1 && MathHelper.equal(pos, route[leg])) {
			leg++;
		}
		return onBall(game) ? GameResultEnum.RECEPTION : GameResultEnum.ONGOING;
	}
}
