import java.io.File;
import java.io.FileNotFoundException;
import java.util.Scanner;

public class Main {
    static Scanner console = new Scanner(System.in);

    public static void main(String[] args) throws FileNotFoundException {
        System.out.println("Which map file?");
        World world = load(console.nextLine());
        Battle battle = new Battle(world);
        System.out.print(world);
        String ending = battle.checkEnding();
        while (ending == null) {
            battle.playTurn();
            System.out.print(world);
            pause(battle);
            ending = battle.checkEnding();
        }
        System.out.println(ending);
    }

    static World load(String name) throws FileNotFoundException {
        World world = new World();
        Scanner file = new Scanner(new File(name));
        for (int y = 0; y < World.ROWS && file.hasNextLine(); y++) {
            String text = file.nextLine();
            for (int x = 0; x < Math.min(text.length(), World.COLS); x++) {
                char ch = text.charAt(x);
                if (ch == 'O' || ch == 'E') {
                    world.add(new Entity(ch, y, x));
                }
            }
        }
        file.close();
        return world;
    }

    static void pause(Battle battle) {
        System.out.println("[Enter] next turn, [d] debug");
        if (!console.hasNextLine()) {
            return;
        }
        String typed = console.nextLine().trim().toLowerCase();
        if (typed.equals("d")) {
            battle.toggleDebug();
        }
    }
}
