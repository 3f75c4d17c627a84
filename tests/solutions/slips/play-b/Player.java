public abstract class Player extends FieldObject {
    private int number;
    private String letter;

    public Player(int number, String letter, double x, double y, double speed) {
        super(x, y, speed);
        this.number = number;
        this.letter = letter;
    }

    public int getNumber() {
        return number;
    }

    public String toString() {
        return letter;
    }

    public abstract void performMove(PlayingField field);
}
