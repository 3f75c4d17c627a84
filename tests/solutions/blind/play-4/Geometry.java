package tefball;
/** Points are arrays of {column, row}, never changed in place. */
final class Geometry {
	static double[] pt(double c, double r) { return new double[] {c, r}; }
	static int cell(double v) { return (int) Math.round(v); }
	static boolean equal(double[] a, double[] b) { return a[0] == b[0] && a[1] == b[1]; }
	static boolean together(double[] a, double[] b) { return cell(a[0]) == cell(b[0]) && cell(a[1]) == cell(b[1]); }
	static double[] move(double[] at, double[] to, double speed) {
		double dx = to[0] - at[0], dy = to[1] - at[1];
		double len = Math.sqrt(dx * dx + dy * dy);
		if (len <= speed) return to;
		return pt(at[0] + dx / len * speed, at[1] + dy / len * speed);
	}
}
