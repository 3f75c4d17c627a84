/** Anything that is on the field and can move. */
public class FieldObject {
    protected double x;
    protected double y;
    protected double speed;

    public FieldObject(double x, double y, double speed) {
        this.x = x;
        this.y = y;
        this.speed = speed;
    }

    /** Takes one step, and returns true if we got there. */
    protected boolean step(double toX, double toY) {
        double diffX = toX - x;
        double diffY = toY - y;
        double dist = Math.sqrt(diffX * diffX + diffY * diffY);
        if (dist > speed) {
            x = x + diffX / dist * speed;
            y = y + diffY / dist * speed;
        } else {
            x = toX;
            y = toY;
        }
        return x == toX && y == toY;
    }

    public int column() {
        return (int) Math.round(x);
    }

    public int row() {
        return (int) Math.round(y);
    }

    public boolean touches(FieldObject that) {
        return this.column() == that.column() && this.row() == that.row();
    }
}
