public class Football extends FieldObject {
    double targetX;
    double targetY;

    public Football(double x, double y, double targetX, double targetY, double speed) {
        super(x, y, speed);
        this.targetX = targetX;
        this.targetY = targetY;
    }

    public void move() {
        step(targetX, targetY);
    }

    public boolean isDown() {
        return x == targetX && y == targetY;
    }
}
