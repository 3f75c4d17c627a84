import java.util.Arrays;

public class Screen {
	char[][] cells;
	int numRows;
	int numCols;

	Screen(int width, int height) {
		numCols = width + 1;
		numRows = height + 1;
		cells = new char[numRows][numCols];
	}

	void clear() {
		for (int i = 0; i < numRows; i++) {
			Arrays.fill(cells[i], '-');
		}
	}

	void put(double[] point, char letter) {
		int c = MathHelper.nearest(point[0]);
		int r = MathHelper.nearest(point[1]);
		cells[r][c] = letter;
	}

	void show() {
		String top = " ";
		for (int j = 0; j < numCols; j++) {
			top += j % 10;
		}
		System.out.println(top);
		for (int i = 0; i < numRows; i++) {
			String line = "" + i % 10;
			for (int j = 0; j < numCols; j++) {
				line += cells[i][j];
			}
			System.out.println(line);
		}
	}
}
