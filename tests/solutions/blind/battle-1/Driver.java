import java.io.IOException;
import java.util.Scanner;

public class Driver {
    private static boolean debugOn = false;

    public static void debug(String message) {
        if (debugOn) System.out.println("DEBUG: " + message);
    }

    public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(System.in);
        System.out.print("Name of input file: ");
        World world = new World(in.nextLine().trim());
        System.out.println();
        world.display();
        int quiet = 0;
        while (world.count('O') > 0 && world.count('E') > 0 && quiet < 10) {
            world.moveAll();
            if (world.attackAll()) quiet = 0;
            else quiet++;
            debug("Turns without an attack: " + quiet);
            world.display();
            System.out.println("Hit enter to continue, or (d) to toggle debug mode");
            String answer = in.hasNextLine() ? in.nextLine() : "";
            if (answer.equalsIgnoreCase("d")) {
                debugOn = !debugOn;
                System.out.println("Debug mode " + (debugOn ? "ON" : "OFF"));
            }
        }
        int orcs = world.count('O'), elves = world.count('E');
        if (orcs == 0 && elves == 0) System.out.println("Nobody is left standing. It's a draw.");
        else if (elves == 0) System.out.println("The orcs have won the battle!");
        else if (orcs == 0) System.out.println("The elves have won the battle!");
        else System.out.println("A cease fire has been declared.");
    }
}
