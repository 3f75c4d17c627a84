import java.nio.file.*;
import java.util.*;

// WARZONE 233 !!! no 2d array, just a list of units
public class WarZone {
	enum Team { O, E }

	static class Entity {
		Team t;
		int r, c, hp;
		Entity(Team t, int r, int c) { this.t = t; this.r = r; this.c = c; hp = t == Team.O ? 10 : 15; }
		String tag() { return String.format("%s @ R%02d C%02d", t, r, c); }
	}

	static List<Entity> world = new ArrayList<>();
	static boolean dbg;

	static void sort() { world.sort((a, b) -> (a.r * 10 + a.c) - (b.r * 10 + b.c)); }

	static long alive(Team t) { return world.stream().filter(u -> u.t == t).count(); }

	static Entity at(int r, int c) {
		for (Entity u : world) if (u.r == r && u.c == c) return u;
		return null;
	}

	static void log(String what, String who, String more) {
		if (dbg) System.out.printf("%-7s:: %s :: %s%n", what, who, more);
	}

	static void banner(String s) {
		String bar = ("    " + s + "    ").replaceAll(".", "*");
		System.out.println(bar + "\n**  " + s + "  **\n" + bar);
	}

	static void render(int wave) {
		String wall = String.join("", Collections.nCopies(61, "#"));
		System.out.printf("%n[ WAVE %03d ]   [ ORCS x%d ]   [ ELVES x%d ]%n", wave, alive(Team.O), alive(Team.E));
		System.out.println(wall);
		for (int r = 0; r < 10; r++) {
			StringBuilder top = new StringBuilder("#"), low = new StringBuilder("#");
			for (int c = 0; c < 10; c++) {
				Entity u = at(r, c);
				top.append(u == null ? "     #" : "  " + u.t + "  #");
				low.append(u == null ? "     #" : String.format("%2dhp #", u.hp));
			}
			System.out.println(top + "\n" + low + "\n" + wall);
		}
	}

	// PHASE 1
	static void advance() {
		sort();
		for (Entity u : world) {
			Entity threat = null;
			for (Entity v : world)
				if (threat == null && v.t != u.t && Math.abs(v.r - u.r) <= 1 && Math.abs(v.c - u.c) <= 1) threat = v;
			int d = u.t == Team.O ? 1 : -1;
			int nr = u.r + d, nc = u.c + d;
			if (threat != null) log("PINNED", u.tag(), "BY " + threat.tag());
			else if (Math.min(nr, nc) < 0 || Math.max(nr, nc) > 9) log("WALL", u.tag(), "STAYS");
			else if (at(nr, nc) != null) log("BLOCKED", u.tag(), "STAYS");
			else {
				log("ADVANCE", u.tag(), String.format("==> R%02d C%02d", nr, nc));
				u.r = nr;
				u.c = nc;
			}
		}
	}

	// PHASE 2
	static int combat() {
		sort();
		int hits = 0;
		for (Entity u : world) {
			if (u.hp <= 0) continue; // KO'd
			for (Entity v : world) {
				if (v.t == u.t || v.hp <= 0 || Math.abs(u.r - v.r) > 1 || Math.abs(u.c - v.c) > 1) continue;
				int dmg = u.t == Team.O ? 3 : 7;
				log("HIT", u.tag(), v.tag() + " :: DMG " + dmg + " :: HP " + v.hp + " ==> " + (v.hp - dmg));
				v.hp -= dmg;
				hits++;
				break;
			}
		}
		for (Entity u : world) if (u.hp <= 0) log("K.O.", u.tag(), "REMOVED");
		world.removeIf(u -> u.hp <= 0);
		return hits;
	}

	public static void main(String[] a) {
		Scanner sc = new Scanner(System.in);
		banner("W A R Z O N E   2 3 3");
		System.out.print("LOAD LEVEL FILE >> ");
		try {
			List<String> rows = Files.readAllLines(Paths.get(sc.nextLine().trim()));
			for (int r = 0; r < Math.min(10, rows.size()); r++) {
				char[] cs = rows.get(r).toUpperCase().toCharArray();
				for (int c = 0; c < Math.min(10, cs.length); c++) {
					if (cs[c] == 'O') world.add(new Entity(Team.O, r, c));
					if (cs[c] == 'E') world.add(new Entity(Team.E, r, c));
				}
			}
		} catch (Exception x) {
			System.out.println("LOAD FAILED!!! " + x);
			return;
		}
		int wave = 0, idle = 0;
		render(wave);
		while (true) {
			if (world.isEmpty()) { banner("GAME OVER - NO SURVIVORS"); break; }
			if (alive(Team.E) == 0) { banner("GAME OVER - ORC VICTORY!!!"); break; }
			if (alive(Team.O) == 0) { banner("GAME OVER - ELF VICTORY!!!"); break; }
			if (idle == 10) { banner("GAME OVER - STALEMATE"); break; }
			advance();
			if (combat() > 0) idle = 0; else idle++;
			if (dbg) System.out.println("NO-HIT STREAK :: " + idle + "/10");
			render(++wave);
			System.out.print("[ENTER] NEXT WAVE   [D] DEBUG >> ");
			switch (sc.hasNextLine() ? sc.nextLine() : "") {
				case "d":
				case "D":
					dbg ^= true;
					System.out.println(dbg ? "!!! DEBUG ENGAGED !!!" : "!!! DEBUG DISENGAGED !!!");
					break;
				default:
					System.out.println();
			}
		}
	}
}
