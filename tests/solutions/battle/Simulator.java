import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Scanner;

/** Orcs vs. elves under move-then-attack, following every Ruling. Written by a model. */
public class Simulator {
    private static final int CEASEFIRE_TURNS = 10;

    public static void main(String[] args) throws IOException {
        System.out.println("Name of the map file:");
        World world = new World(Files.readAllLines(Paths.get(readLine())));
        int quietTurns = 0;
        while (true) {
            world.print();
            String ending = ending(world, quietTurns);
            if (ending != null) {
                System.out.println(ending);
                return;
            }
            world.march();
            quietTurns = world.attack() ? 0 : quietTurns + 1;
      world.removeUnconscious();
      World.tell("turns since the last attack: " + quietTurns);
            System.err.print("Press Enter to continue: ");
      if (readLine().equalsIgnoreCase("d")) {
        World.debug = !World.debug;
        System.out.println("Debug mode is " + (World.debug ? "on." : "off."));
      }
    }
  }

  /** The last line, or null while the battle goes on. */
    private static String ending(World world, int quietTurns) {
        boolean orcs = world.has('O');
        boolean elves = world.has('E');
        if (!orcs && !elves) return "Draw: no one is left.";
        if (!elves) return "The orcs win.";
        if (!orcs) return "The elves win.";
        if (quietTurns >= CEASEFIRE_TURNS) return "Ceasefire: no attacks for 10 turns.";
        return null;
    }

    /** Makes a new Scanner for each prompt on purpose, as many students do. */
    private static String readLine() {
        Scanner in = new Scanner(System.in);
        return in.hasNextLine() ? in.nextLine() : "";
    }
}
