import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.List;
import java.util.Scanner;

public class Simulation {
  static boolean verbose = false;

  public static void main(String[] args) throws IOException {
    Scanner in = new Scanner(System.in);
    System.out.print("Enter file name: ");
    List<String> lines = Files.readAllLines(Paths.get(in.nextLine()));
    World w = new World(lines);
    int calm = 0;
    boolean running = true;

    while (running) {
      Printer.printBoard(w);
      w.countSides();
      running = false;
      if (w.numOrcs + w.numElves == 0) {
        System.out.println("Nobody is left, it's a draw");
      } else if (w.numElves == 0) {
        System.out.println("Orcs win");
      } else if (w.numOrcs == 0) {
        System.out.println("Elves win");
      } else if (calm >= 10) {
        System.out.println("Cease fire");
      } else {
        running = true;
        w.moveAll();
        int attacks = w.attackAll();
        w.sweep();
        calm = (attacks > 0) ? 0 : calm + 1;
        if (verbose) {
          System.out.println("* rounds since last fight = " + calm);
        }
        waitForUser(in);
      }
    }
  }

  static void waitForUser(Scanner in) {
    System.out.println("Hit enter...");
    String s = in.hasNextLine() ? in.nextLine().trim() : "";
    if (s.equalsIgnoreCase("d")) {
      if (verbose) {
        verbose = false;
        System.out.println("Debug OFF");
      } else {
        verbose = true;
        System.out.println("Debug ON");
      }
    }
  }
}
