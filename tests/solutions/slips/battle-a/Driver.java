import java.io.IOException;
import java.util.Scanner;

public class Driver
{
    public static void main(String[] args) throws IOException
    {
        Scanner keyboard = new Scanner(System.in);
        System.out.print("Name of the starting file: ");
        String fileName = keyboard.nextLine();
        World world = new World(FileInitialization.read(fileName));

        world.display();
        while (!world.isOver())
        {
            world.runTurn();
            world.display();
            System.out.println("Press enter to continue (d for debug): ");
            String answer = "";
            if (keyboard.hasNextLine())
            {
                answer = keyboard.nextLine().trim();
            }
            if (answer.equals("d") || answer.equals("D"))
            {
                GameStatus.debugModeOn = !GameStatus.debugModeOn;
                System.out.println("Debug mode is " + (GameStatus.debugModeOn ? "on." : "off."));
            }
        }
        world.showResult();
    }
}
