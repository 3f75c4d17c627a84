public class Quarterback extends Player {
    private static final int RUNNING = 0;
    private static final int READY = 1;
    private static final int DONE = 2;

    private int state = RUNNING;
    private double stopX;
    private double stopY;
    private double passX;
    private double passY;
    private double passSpeed;

    public Quarterback(int number, double x, double y, double stopX, double stopY,
            double passX, double passY, double speed, double passSpeed) {
        super(number, "Q", x, y, speed);
        this.stopX = stopX;
        this.stopY = stopY;
        this.passX = passX;
        this.passY = passY;
        this.passSpeed = passSpeed;
    }

    @Override
    public void performMove(PlayingField field) {
        switch (state) {
            case RUNNING:
                if (step(stopX, stopY)) {
                    state = READY;
                }
                break;
            case READY:
                field.setBall(new Football(x, y, passX, passY, passSpeed));
                state = DONE;
                break;
            default:
                break;
        }
    }
}
