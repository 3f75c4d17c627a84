import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.*;

// no 2d array!! everybody just lives in a list and knows where they are :)
public class BattleApp {
	static final int N = 10;
	List<Unit> units = new ArrayList<>();
	List<String> feed = new ArrayList<>();
	boolean verbose;
	int tick, boring;

	void load(String path) throws IOException {
		List<String> rows = Files.readAllLines(Paths.get(path));
		for (int r = 0; r < Math.min(N, rows.size()); r++) {
			String text = rows.get(r).toUpperCase();
			for (int c = 0; c < Math.min(N, text.length()); c++) {
				if ("OE".indexOf(text.charAt(c)) >= 0) units.add(new Unit(text.charAt(c), r, c));
			}
		}
	}

	Unit whoIsAt(int r, int c) {
		return units.stream().filter(u -> u.r == r && u.c == c).findFirst().orElse(null);
	}

	long alive(char team) {
		return units.stream().filter(u -> u.team == team).count();
	}

	void step() {
		tick++;
		boring++;
		units.sort(Comparator.comparingInt(u -> u.r * 100 + u.c));
		for (Unit me : new ArrayList<>(units)) {
			if (me.hp <= 0) continue;
			Unit rival = units.stream().filter(me::canHit)
					.min(Comparator.comparingInt(u -> u.r * 100 + u.c)).orElse(null);
			if (rival == null) {
				walk(me);
				continue;
			}
			feed.add(me + " won't budge, " + rival + " is next door");
			int was = rival.hp;
			rival.hp -= me.team == 'O' ? 3 : 7;
			feed.add(String.format("POW! %s gets whacked by %s {now %d HP, was %d HP}", rival, me, rival.hp, was));
			boring = 0;
			if (rival.hp <= 0) {
				units.remove(rival);
				feed.add(rival + " is out cold x_x");
			}
		}
		feed.add("no-attack streak " + boring + "/10");
	}

	void walk(Unit me) {
		int dir = me.team == 'O' ? 1 : -1;
		int nr = me.r + dir, nc = me.c + dir;
		if (nr < 0 || nc < 0 || nr >= N || nc >= N) {
			feed.add(me + " bonks the border");
			return;
		}
		if (whoIsAt(nr, nc) != null) {
			feed.add(me + " is stuck in traffic");
			return;
		}
		String before = me.toString();
		me.r = nr;
		me.c = nc;
		feed.add(before + " ~~> " + me);
	}

	void render() {
		StringBuilder sb = new StringBuilder("\n _");
		for (int c = 0; c < N; c++) sb.append(c < N - 1 ? "______" : "____");
		sb.append('\n');
		String[] hud = {"tick #" + tick, "orcs x" + alive('O'), "elves x" + alive('E')};
		for (int r = 0; r < N; r++) {
			String top = "|", middle = "|", bottom = "|";
			for (int c = 0; c < N; c++) {
				Unit u = whoIsAt(r, c);
				top += "     |";
				middle += "  " + (u == null ? ' ' : u.team) + "  |";
				bottom += "_____|";
			}
			if (r < hud.length) middle += "   " + hud[r];
			sb.append(top + "\n" + middle + "\n" + bottom + "\n");
		}
		System.out.print(sb);
		if (verbose) feed.forEach(line -> System.out.println("// " + line));
		feed.clear();
	}

	String result() {
		if (units.isEmpty()) return "Huh, there's no one here. Call it a draw :/";
		if (alive('E') == 0) return "Team Orc takes it!!! >:)";
		if (alive('O') == 0) return "Team Elf takes it!!! :D";
		return boring >= 10 ? "Zzz... 10 ticks and not one punch. Stalemate!" : "";
	}

	public static void main(String[] args) {
		Scanner kb = new Scanner(System.in);
		BattleApp app = new BattleApp();
		System.out.print("Hey! Gimme a map file --> ");
		try {
			app.load(kb.nextLine().trim());
		} catch (IOException oops) {
			System.out.println("Oops, couldn't open that one :(");
			return;
		}
		app.render();
		while (app.result().isEmpty()) {
			app.step();
			app.render();
			System.out.print("[enter = keep going | d = debug] --> ");
			switch (kb.hasNextLine() ? kb.nextLine() : "") {
				case "d":
				case "D":
					app.verbose ^= true;
					System.out.println("k, debug is " + (app.verbose ? "ON" : "OFF") + " now!");
					break;
				default:
			}
		}
		System.out.println("\n" + app.result() + "\nThx for playing!");
	}
}
