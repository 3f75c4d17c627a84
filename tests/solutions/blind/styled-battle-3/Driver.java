import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Scanner;

/** Starting point of the simulation. */
public class Driver {
    private static final int IDLE_LIMIT = 10;
    private static final Scanner CONSOLE = new Scanner(System.in);
    private static boolean debugOn = false;

    public static void log(String message) {
        if (debugOn) {
            System.out.println("<<< World." + message + " >>>");
        }
    }

    private static void pause() {
        System.out.print("Continue (return), toggle debugging (D): ");
        String reply = CONSOLE.hasNextLine() ? CONSOLE.nextLine() : "";
        System.out.println();
        if (reply.equalsIgnoreCase("D")) {
            debugOn = !debugOn;
            System.out.println("debugOn=" + debugOn);
        }
    }

    public static void main(String[] args) {
        System.out.print("Name of input file: ");
        World world;
        try {
            world = new World(Files.readAllLines(Paths.get(CONSOLE.nextLine())));
        } catch (IOException e) {
            System.out.println("Error: input file is not readable.");
            return;
        }
        System.out.println();
        world.display();
        pause();
        int idleTurns = 0;
        while (world.has(Entity.ORC) && world.has(Entity.ELF) && idleTurns < IDLE_LIMIT) {
            world.move();
            idleTurns = (world.attack() > 0) ? 0 : idleTurns + 1;
            log("status: idleTurns=" + idleTurns);
            world.display();
            pause();
        }
        String outcome = "cessation of hostilities";
        if (!world.has(Entity.ORC) && !world.has(Entity.ELF)) {
            outcome = "no survivors";
        } else if (!world.has(Entity.ELF)) {
            outcome = "only orcs remain";
        } else if (!world.has(Entity.ORC)) {
            outcome = "only elves remain";
        }
        System.out.println("Simulation terminated (" + outcome + ").");
    }
}
