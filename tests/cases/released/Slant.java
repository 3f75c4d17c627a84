// Zo\u00eb's "slant"
// Every optional key, and every digit of a speed.
public class Slant {
  public static void main(String[] args) {
    System.out.println("Welcome to Tefball - enjoy the game");

    PlayingField field = new PlayingField(3, 10, 8);
    field.addReceiver(2, 9, 2, 9, 4.25, 6, 6, 1.5000000000000002);
    field.addQuarterback(0, 5, 2, 5, 0, 6, 6, 1, 3);
    field.addDefender(1, 1, 6, 0.1);

    if (field.checkIsValidGame()) {
      System.out.println("Game is properly set up - let's play!");
      GameResultEnum result = field.playBall();
      System.out.println("Game ends with: " + result);
    } else {
      System.out.println("The game has not been set up properly!");
    }
  }
}
