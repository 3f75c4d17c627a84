public record Point(double x, double y) {
    Point step(Point to, double speed) {
        var dx = to.x - x;
        var dy = to.y - y;
        var length = Math.sqrt(dx * dx + dy * dy);
        return length <= speed ? to : new Point(x + dx / length * speed, y + dy / length * speed);
    }
    boolean is(Point other) { return x == other.x && y == other.y; }
    Cell cell() { return new Cell(Math.round(x), Math.round(y)); }

    record Cell(long x, long y) {}
}
