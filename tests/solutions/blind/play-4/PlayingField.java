package tefball;
import static tefball.Geometry.*;
import java.util.*;
import java.util.stream.*;

public class PlayingField {
	private final SortedMap<Integer, Player> lineup = new TreeMap<Integer, Player>();
	private final Football ball = new Football();
	private final int count, cols, rows;
	private int throwers;

	public PlayingField(int count, int width, int height) { this.count = count; cols = width + 1; rows = height + 1; }
	public void addQuarterback(int idx, double c0, double r0, double c1, double r1, double c2, double r2,
			double speed, double throwSpeed) {
		ball.holder = new Quarterback(pt(c0, r0), pt(c1, r1), speed);
		ball.dest = pt(c2, r2);
		ball.speed = throwSpeed;
		lineup.put(idx, ball.holder);
		throwers++;
	}
	public void addReceiver(int idx, double c0, double r0, double c1, double r1, double c2, double r2, double speed) {
		lineup.put(idx, new Receiver(pt(c0, r0), pt(c1, r1), pt(c2, r2), speed));
	}
	public void addDefender(int idx, double c0, double r0, double speed) { lineup.put(idx, new Defender(pt(c0, r0), speed)); }
	public boolean checkIsValidGame() { return lineup.size() == count && throwers == 1; }

	public GameResultEnum playBall() {
		try {
			for (;;) round();
		} catch (PlayOver whistle) {
			return whistle.result;
		}
	}
	private void round() throws PlayOver {
		show();
		ball.fly();
		for (Player p : lineup.values()) p.performMove(ball);
		if (ball.inAir() && equal(ball.pos, ball.dest) && lineup.values().stream().noneMatch(p -> p.canGrab(ball)))
			throw new PlayOver(GameResultEnum.INCOMPLETION);
	}
	private void show() {
		char[] cells = new char[cols * rows];
		Arrays.fill(cells, '-');
		if (ball.inAir()) cells[offset(ball.pos)] = 'B';
		lineup.values().forEach(p -> cells[offset(p.position())] = p.glyph());
		System.out.println(IntStream.range(0, cols).mapToObj(c -> "" + c % 10).collect(Collectors.joining("", " ", "")));
		IntStream.range(0, rows).forEach(r -> System.out.println(r % 10 + new String(cells, r * cols, cols)));
	}
	private int offset(double[] p) { return cell(p[1]) * cols + cell(p[0]); }
}
