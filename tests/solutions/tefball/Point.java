package eecs285.proj2.sample;

final class Point {
    final double col;
    final double row;

    Point(double col, double row) {
        this.col = col;
        this.row = row;
    }

    /** One move. The order of the arithmetic is part of the rules. */
    Point toward(Point to, double speed) {
        double dx = to.col - col;
        double dy = to.row - row;
        double length = Math.sqrt(dx * dx + dy * dy);
        return length <= speed ? to : new Point(col + dx / length * speed, row + dy / length * speed);
    }

    boolean isAt(Point other) {
        return col == other.col && row == other.row;
    }

    boolean sharesCell(Point other) {
        return Math.round(col) == Math.round(other.col) && Math.round(row) == Math.round(other.row);
    }
}
