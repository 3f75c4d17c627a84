import java.nio.file.*;
import java.util.Scanner;

public class Main {
    static String result(Field f) {
        long o = f.size(Unit.Race.ORC), e = f.size(Unit.Race.ELF);
        if (o + e == 0) return "Result: empty battlefield, no winner";
        if (e == 0) return "Result: victory for the orcs";
        if (o == 0) return "Result: victory for the elves";
        return f.idle >= 10 ? "Result: peace breaks out" : null;
    }

    public static void main(String[] args) throws Exception {
        var console = new Scanner(System.in);
        System.out.print("map> ");
        var field = new Field(Files.readAllLines(Path.of(console.nextLine().strip())));
        System.out.print(field);
        for (int n = 1; result(field) == null; n++) {
            System.out.println("~~~ Round " + n + " ~~~");
            field.round();
            System.out.print(field);
            System.out.println("Orcs: " + field.size(Unit.Race.ORC) + "  Elves: " + field.size(Unit.Race.ELF));
            System.out.print("continue> ");
            switch (console.hasNextLine() ? console.nextLine().strip() : "") {
                case "d", "D" -> {
                    field.tracing = !field.tracing;
                    System.out.println("debug = " + field.tracing);
                }
                default -> System.out.println();
            }
        }
        System.out.println(result(field));
    }
}
