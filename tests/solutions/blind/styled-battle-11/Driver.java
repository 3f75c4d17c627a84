import java.io.*;
import java.util.Scanner;

/** Starting point of the simulation. Version 1.4. */
public class Driver
{
    public static boolean debugModeOn = false;

    public static void main(String[] args) throws IOException
    {
        Scanner keyboard = new Scanner(System.in);
        System.out.println("Please enter the name of the input file:");
        World world = new World(keyboard.nextLine().trim());
        System.out.println("INITIAL POSITIONS");
        world.display();
        int round = 0;
        int peacefulRounds = 0;
        while (world.count('O') > 0 && world.count('E') > 0 && peacefulRounds < 10)
        {
            round++;
            System.out.println("\nROUND NUMBER " + round);
            world.movementPhase();
            peacefulRounds = world.combatPhase() ? 0 : peacefulRounds + 1;
            report("CEASEFIRE", "Consecutive rounds with no attack: " + peacefulRounds);
            world.display();
            System.out.println("Options:\n  (D)ebug mode toggle\n  <Enter> to proceed");
            System.out.print("Your selection: ");
            String selection = keyboard.hasNextLine() ? keyboard.nextLine() : "";
            if (selection.equalsIgnoreCase("D"))
            {
                debugModeOn = !debugModeOn;
                System.out.println("NOTICE: Debug mode has been " + (debugModeOn ? "enabled." : "disabled."));
            }
        }
        System.out.println("\nSIMULATION COMPLETE");
        if (world.count('O') + world.count('E') == 0)
            System.out.println("Outcome: Draw. There are no survivors.");
        else if (world.count('E') == 0)
            System.out.println("Outcome: The Orc army has won.");
        else if (world.count('O') == 0)
            System.out.println("Outcome: The Elf army has won.");
        else
            System.out.println("Outcome: A ceasefire has been declared.");
    }

    public static void report(String heading, String... details)
    {
        if (!debugModeOn)
            return;
        System.out.println("<<< " + heading + " REPORT >>>");
        for (String detail : details)
            System.out.println("\t" + detail);
    }
}
