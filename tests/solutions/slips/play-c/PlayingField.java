import java.util.TreeMap;

public class PlayingField {
	TreeMap<Integer, Player> team = new TreeMap<>();
	GameState game = new GameState();
	Screen screen;
	int teamSize;
	int qbs = 0;

	public PlayingField(int numPlayers, int width, int height) {
		teamSize = numPlayers;
		screen = new Screen(width, height);
	}

	public void addQuarterback(int id, double c1, double r1, double c2, double r2, double c3, double r3, double pace, double arm) {
		double[] start = {c1, r1};
		double[] pocket = {c2, r2};
		team.put(id, new Quarterback(start, pocket, pace));
		game.qbPos = start;
		game.ballGoal = new double[] {c3, r3};
		game.ballSpeed = arm;
		qbs = qbs + 1;
	}

	public void addReceiver(int id, double c1, double r1, double c2, double r2, double c3, double r3, double pace) {
		double[] start = {c1, r1};
		double[] first = {c2, r2};
		double[] second = {c3, r3};
		team.put(id, new Receiver(start, first, second, pace));
	}

	public void addDefender(int id, double c1, double r1, double pace) {
		double[] start = {c1, r1};
		team.put(id, new Defender(start, pace));
	}

	public boolean checkIsValidGame() {
		boolean ok = true;
		if (team.size() != teamSize || qbs != 1) {
			ok = false;
		}
		return ok;
	}

	void draw() {
		screen.clear();
		if (game.inAir) {
			screen.put(game.ballPos, 'B');
		}
		for (Player each : team.values()) {
			screen.put(each.pos, each.icon);
		}
		screen.show();
	}

	boolean passDropped() {
		if (!game.inAir || !MathHelper.equal(game.ballPos, game.ballGoal)) {
			return false;
		}
		for (Player each : team.values()) {
			if (each.onBall(game)) {
				return false;
			}
		}
		return true;
	}

	public GameResultEnum playBall() {
		GameResultEnum answer = GameResultEnum.ONGOING;
		do {
			draw();
			if (game.inAir) {
				game.ballPos = MathHelper.advance(game.ballPos, game.ballGoal, game.ballSpeed);
			}
			int turn = 0;
			while (turn < teamSize && answer == GameResultEnum.ONGOING) {
				answer = team.get(turn).performMove(game);
				turn++;
			}
			if (answer == GameResultEnum.ONGOING && passDropped()) {
				answer = GameResultEnum.INCOMPLETION;
			}
		} while (answer == GameResultEnum.ONGOING);
		return answer;
	}
}
