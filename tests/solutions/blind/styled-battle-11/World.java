import java.awt.Point;
import java.io.*;
import java.util.ArrayList;

/** The grid. In a Point, x is the column and y is the row. Version 1.4. */
public class World
{
    public static final int SIZE = 10;
    private final Entity[][] grid = new Entity[SIZE][SIZE];

    public World(String fileName) throws IOException
    {
        BufferedReader input = new BufferedReader(new InputStreamReader(new FileInputStream(fileName), "UTF-8"));
        String line;
        for (int row = 0; row < SIZE && (line = input.readLine()) != null; row++)
            for (int column = 0; column < Math.min(SIZE, line.length()); column++)
            {
                char letter = Character.toUpperCase(line.charAt(column));
                if (letter == 'O' || letter == 'E')
                    grid[row][column] = new Entity(letter);
            }
        input.close();
    }

    private Entity get(Point place) { return (grid[place.y][place.x]); }

    private String describe(Point place) { return ("Row = " + place.y + "  Column = " + place.x); }

    private ArrayList<Point> occupiedPlaces()
    {
        ArrayList<Point> places = new ArrayList<Point>();
        for (int row = 0; row < SIZE; row++)
            for (int column = 0; column < SIZE; column++)
                if (grid[row][column] != null)
                    places.add(new Point(column, row));
        return (places);
    }

    public int count(char appearance)
    {
        int total = 0;
        for (Point place : occupiedPlaces())
            if (get(place).getAppearance() == appearance)
                total++;
        return (total);
    }

    private Point findOpponent(Point place)
    {
        for (Point other : occupiedPlaces())
            if (place.distance(other) < 1.5 && get(other).isOrc() != get(place).isOrc() && get(other).isConscious())
                return (other);
        return (null);
    }

    public void movementPhase()
    {
        for (Point source : occupiedPlaces())
        {
            Entity mover = get(source);
            Point opponent = findOpponent(source);
            int step = mover.isOrc() ? 1 : -1;
            Point goal = new Point(source.x + step, source.y + step);
            String name = "Entity ........ " + mover.getAppearance();
            if (opponent != null)
                Driver.report("HALTED BY ENEMY", name, "Located at .... " + describe(source),
                              "Enemy at ...... " + describe(opponent));
            else if (goal.x >= 0 && goal.x < SIZE && goal.y >= 0 && goal.y < SIZE && get(goal) == null)
            {
                grid[goal.y][goal.x] = mover;
                grid[source.y][source.x] = null;
                Driver.report("MOVEMENT", name, "Source ........ " + describe(source),
                              "Destination ... " + describe(goal));
            }
        }
    }

    public boolean combatPhase()
    {
        boolean attackOccurred = false;
        for (Point place : occupiedPlaces())
        {
            Entity attacker = get(place);
            Point target = findOpponent(place);
            if (target == null || !attacker.isConscious())
                continue;
            int previous = get(target).getHitPoints();
            get(target).receiveAttackFrom(attacker);
            attackOccurred = true;
            Driver.report("ATTACK", "Attacker ...... " + attacker.getAppearance() + "  " + describe(place),
                          "Defender ...... " + get(target).getAppearance() + "  " + describe(target),
                          "Defender's hit points before: " + previous,
                          "Defender's hit points after:  " + get(target).getHitPoints());
        }
        for (Point place : occupiedPlaces())
            if (!get(place).isConscious())
                grid[place.y][place.x] = null;
        return (attackOccurred);
    }

    public void display()
    {
        String divider = "     ==== ==== ==== ==== ==== ==== ==== ==== ==== ====";
        System.out.println("      C0   C1   C2   C3   C4   C5   C6   C7   C8   C9\n" + divider);
        for (int row = 0; row < SIZE; row++)
        {
            System.out.print("R" + row + "  !");
            for (Entity occupant : grid[row])
                System.out.print(" " + (occupant == null ? ' ' : occupant.getAppearance()) + "  !");
            System.out.println("\n" + divider);
        }
    }
}
