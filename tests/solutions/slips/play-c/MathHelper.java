// points are arrays: [0] is the column and [1] is the row
public class MathHelper {
	public static double distance(double[] a, double[] b) {
		double across = b[0] - a[0];
		double down = b[1] - a[1];
		return Math.sqrt(across * across + down * down);
	}

	public static double[] advance(double[] from, double[] to, double amount) {
		double d = distance(from, to);
		if (d <= amount) {
			return to;
		}
		double[] next = new double[2];
		next[0] = from[0] + (to[0] - from[0]) / d * amount;
		next[1] = from[1] + (to[1] - from[1]) / d * amount;
		return next;
	}

	public static int nearest(double value) {
		return (int) (value + 0.5);
	}

	public static boolean equal(double[] a, double[] b) {
		return a[0] == b[0] && a[1] == b[1];
	}

	public static boolean collide(double[] a, double[] b) {
		boolean colMatch = nearest(a[0]) == nearest(b[0]);
		boolean rowMatch = nearest(a[1]) == nearest(b[1]);
		return colMatch && rowMatch;
	}
}
