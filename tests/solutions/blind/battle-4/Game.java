import java.io.*;

public class Game {
    public static void main(String[] args) throws IOException {
        BufferedReader console = new BufferedReader(new InputStreamReader(System.in));
        System.out.println("Welcome to the Battle for Middle Earth.");
        System.out.print("Please type the name of the starting positions file: ");
        Battlefield field = new Battlefield();
        try (BufferedReader reader = new BufferedReader(new FileReader(console.readLine().trim()))) {
            String text;
            for (int row = 0; row < 10 && (text = reader.readLine()) != null; row++) {
                for (int column = 0; column < Math.min(10, text.length()); column++) {
                    if (text.charAt(column) == 'O') field.orcs.add(new Orc(row, column));
                    if (text.charAt(column) == 'E') field.elves.add(new Elf(row, column));
                }
            }
        }
        System.out.println("\nStarting positions");
        field.show();
        int round = 0;
        while (!field.orcs.isEmpty() && !field.elves.isEmpty() && field.calmRounds < 10) {
            System.out.println("Round " + (++round));
            field.round();
            field.show();
            System.out.print("Press return to go on (D = debug messages): ");
            String reply = console.readLine();
            if ("d".equalsIgnoreCase(reply)) {
                field.verbose = !field.verbose;
                System.out.println("Debug messages will now be " + (field.verbose ? "shown." : "hidden."));
            }
            System.out.println();
        }
        if (field.orcs.isEmpty() && field.elves.isEmpty()) System.out.println("Both armies are gone. The battle is drawn.");
        else if (field.elves.isEmpty()) System.out.println("The orcs have defeated the elves.");
        else if (field.orcs.isEmpty()) System.out.println("The elves have defeated the orcs.");
        else System.out.println("The armies have lost interest and peace breaks out.");
    }
}
