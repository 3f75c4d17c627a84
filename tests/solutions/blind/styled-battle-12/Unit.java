// one little guy
class Unit {
	final char team;
	int r, c, hp;

	Unit(char team, int r, int c) {
		this.team = team;
		this.r = r;
		this.c = c;
		hp = team == 'O' ? 10 : 15;
	}

	boolean canHit(Unit other) {
		return other.team != team && Math.max(Math.abs(other.r - r), Math.abs(other.c - c)) == 1;
	}

	@Override
	public String toString() {
		return team + "@[r" + (r + 1) + "][c" + (c + 1) + "]";
	}
}
