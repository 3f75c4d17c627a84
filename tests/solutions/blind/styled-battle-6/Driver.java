// CPSC 233 Assignment 3, version 4
// Limitations: world is always 10x10
import java.io.FileNotFoundException;
import java.util.Scanner;

public class Driver
{
    public static boolean debugModeOn = false;

    public static void main(String [] args) throws FileNotFoundException
    {
        Scanner console = new Scanner(System.in);
        System.out.println("Name of input file:");
        World aWorld = new World(console.nextLine());
        int idleTurns = 0;
        aWorld.display();
        while (getResult(aWorld, idleTurns) == null)
        {
            idleTurns = idleTurns + 1;
            if (aWorld.runTurn() == true)
                idleTurns = 0;
            aWorld.display();
            if (debugModeOn == true)
                System.out.println("<<< Driver.main() >>>\n\tturnsWithoutAttack = " + idleTurns);
            System.out.println("Hit enter to continue");
            String answer = "";
            if (console.hasNextLine())
                answer = console.nextLine();
            if (answer.equals("d") || answer.equals("D"))
            {
                debugModeOn = !debugModeOn;
                System.out.println("debugModeOn = " + debugModeOn);
            }
        }
        System.out.println("Simulation complete.");
        System.out.println("Winner: " + getResult(aWorld, idleTurns));
    }

    // Returns null if the simulation is not finished
    public static String getResult(World aWorld, int idleTurns)
    {
        int numOrcs = aWorld.getTotal(Entity.ORC);
        int numElves = aWorld.getTotal(Entity.ELF);
        if (numOrcs == 0 && numElves == 0)
            return("none (world is empty)");
        if (numElves == 0)
            return("Orcs");
        if (numOrcs == 0)
            return("Elves");
        if (idleTurns >= 10)
            return("none (cease fire, no attacks for 10 turns)");
        return(null);
    }
}
