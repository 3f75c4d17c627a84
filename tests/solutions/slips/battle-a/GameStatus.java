public class GameStatus
{
    public static boolean debugModeOn = false;

    public static void debug(String message)
    {
        if (debugModeOn)
        {
            System.out.println("<<< " + message + " >>>");
        }
    }
}
