public class Defender extends Player {
    public Defender(PlayingField f, double x, double y, double p) { super(f, x, y, p); }
    public boolean performMove() {
        if (field.released) slide(spot, field.ballGoal, pace);
        else slide(spot, field.ballSpot, pace);
        return near(spot, field.ballSpot);
    }
    public GameResultEnum ending() { return field.released ? GameResultEnum.INTERCEPTION : GameResultEnum.SACK; }
    public String toString() { return "D"; }
}
