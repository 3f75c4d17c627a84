import java.io.File;
import java.io.FileNotFoundException;
import java.util.Scanner;

public class BattleApp {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        Arena arena = new Arena();
        System.out.println("BATTLE SIMULATOR v1.0");
        System.out.print("Enter map filename: ");
        try (Scanner data = new Scanner(new File(input.nextLine().trim()))) {
            for (int row = 1; row <= Arena.N && data.hasNextLine(); row++) {
                String line = String.format("%-10s", data.nextLine());
                for (int col = 1; col <= Arena.N; col++) {
                    if (line.charAt(col - 1) == 'E') arena.elves.add(new Creature('E', row, col));
                    if (line.charAt(col - 1) == 'O') arena.orcs.add(new Creature('O', row, col));
                }
            }
        } catch (FileNotFoundException e) {
            System.out.println("Could not open that file.");
            return;
        }
        arena.render();
        int step = 0, lull = 0;
        String outcome = null;
        do {
            System.out.printf("Step %d is ready. ENTER runs it, D+ENTER also flips debug output... ", ++step);
            String reply = input.hasNextLine() ? input.nextLine().trim() : "";
            System.out.println();
            if (reply.matches("[dD]")) {
                arena.debug = !arena.debug;
                System.out.println("Debug output: " + (arena.debug ? "ACTIVE" : "INACTIVE"));
            }
            lull = arena.combat() > 0 ? 0 : lull + 1;
            arena.movement();
            arena.note("LULL", lull + " of 10 steps without combat");
            arena.render();
            if (arena.everyone().isEmpty()) outcome = "DRAW";
            else if (arena.elves.isEmpty()) outcome = "ORC VICTORY";
            else if (arena.orcs.isEmpty()) outcome = "ELF VICTORY";
            else if (lull == 10) outcome = "ARMISTICE";
        } while (outcome == null);
        System.out.println("Simulation complete. Outcome: " + outcome);
    }
}
