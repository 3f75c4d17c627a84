import java.io.IOException;
import java.util.Scanner;

public class Driver {
    public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(System.in);
        System.out.print("Name of input file: ");
        World world = new World(in.nextLine().trim());
        world.display();
        int peaceful = 0;
        while (world.count('O') > 0 && world.count('E') > 0 && peaceful < 10) {
            world.moveAll();
            if (world.attackAll()) peaceful = 0;
            else peaceful++;
            World.debug("Peaceful rounds: " + peaceful);
            world.display();
            System.out.print("Hit enter to go on, or (d)ebug: ");
            String answer = in.hasNextLine() ? in.nextLine().trim() : "";
            if (answer.equalsIgnoreCase("d")) {
                World.debugOn = !World.debugOn;
                System.out.println("Debugging " + (World.debugOn ? "enabled" : "disabled"));
            }
        }
        int orcs = world.count('O'), elves = world.count('E');
        if (orcs == 0 && elves == 0) System.out.println("Both armies are gone. It is a tie.");
        else if (elves == 0) System.out.println("The orcish horde is victorious!");
        else if (orcs == 0) System.out.println("The elven host is victorious!");
        else System.out.println("The two sides have agreed to a truce.");
    }
}
