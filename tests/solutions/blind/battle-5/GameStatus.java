public class GameStatus {
    public static boolean debugModeOn = false;
}
