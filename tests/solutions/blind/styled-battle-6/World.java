import java.io.File;
import java.io.FileNotFoundException;
import java.util.Scanner;

public class World
{
    public static final int SIZE = 10;
    private Entity [][] grid = new Entity[SIZE][SIZE];

    public World(String fileName) throws FileNotFoundException
    {
        Scanner reader = new Scanner(new File(fileName), "UTF-8");
        for (int r = 0; r < SIZE && reader.hasNextLine(); r++)
        {
            String line = reader.nextLine().toUpperCase();
            for (int c = 0; c < SIZE && c < line.length(); c++)
                if (line.charAt(c) == Entity.ORC || line.charAt(c) == Entity.ELF)
                    grid[r][c] = new Entity(line.charAt(c));
        }
        reader.close();
    }

    public void display()
    {
        for (int r = 0; r < SIZE; r++)
        {
            System.out.println(" - - - - - - - - - -");
            for (int c = 0; c < SIZE; c++)
                System.out.print("|" + (grid[r][c] == null ? ' ' : grid[r][c].getAppearance()));
            System.out.println("|");
        }
        System.out.println(" - - - - - - - - - -");
    }

    public int getTotal(char kind)
    {
        int total = 0;
        for (int r = 0; r < SIZE; r++)
            for (int c = 0; c < SIZE; c++)
                if (grid[r][c] != null && grid[r][c].getAppearance() == kind)
                    total++;
        return(total);
    }

    // Each entity either moves or attacks. Returns true if there was an attack.
    public boolean runTurn()
    {
        boolean attacked = false;
        boolean [][] arrived = new boolean[SIZE][SIZE];
        for (int r = 0; r < SIZE; r++)
            for (int c = 0; c < SIZE; c++)
                if (grid[r][c] != null && arrived[r][c] == false)
                {
                    if (attack(r, c) == true)
                        attacked = true;
                    else
                        move(r, c, arrived);
                }
        return(attacked);
    }

    private boolean inBounds(int r, int c)
    {
        return(r >= 0 && r < SIZE && c >= 0 && c < SIZE);
    }

    private void move(int r, int c, boolean [][] arrived)
    {
        int shift = (grid[r][c].getAppearance() == Entity.ORC) ? 1 : -1;
        if (inBounds(r + shift, c + shift) == false || grid[r + shift][c + shift] != null)
            return;
        if (Driver.debugModeOn == true)
        {
            System.out.println("<<< World.move() >>>");
            System.out.println("\tSource (r/c): " + r + "/" + c);
            System.out.println("\tDestination (r/c): " + (r + shift) + "/" + (c + shift));
        }
        grid[r + shift][c + shift] = grid[r][c];
        grid[r][c] = null;
        arrived[r + shift][c + shift] = true;
    }

    private boolean attack(int r, int c)
    {
        Entity attacker = grid[r][c];
        for (int i = r - 1; i <= r + 1; i++)
            for (int j = c - 1; j <= c + 1; j++)
                if (inBounds(i, j) && grid[i][j] != null && grid[i][j].getAppearance() != attacker.getAppearance())
                {
                    Entity defender = grid[i][j];
                    int oldPoints = defender.getHitPoints();
                    defender.setHitPoints(oldPoints - attacker.getDamage());
                    if (Driver.debugModeOn == true)
                    {
                        System.out.println("<<< Movement stopped >>>");
                        System.out.println("\tEntity (r/c): " + r + "/" + c);
                        System.out.println("\tAdjacent enemy (r/c): " + i + "/" + j);
                        System.out.println("<<< World.attack() >>>");
                        System.out.println("\tAttacker: " + attacker.getAppearance() + "\n\tLocation (r/c): " + r + "/" + c);
                        System.out.println("\tDefender: " + defender.getAppearance() + "\n\tLocation (r/c): " + i + "/" + j);
                        System.out.println("\tOld hit points: " + oldPoints);
                        System.out.println("\tNew hit points: " + defender.getHitPoints());
                    }
                    if (defender.getHitPoints() <= 0)
                        grid[i][j] = null;
                    return(true);
                }
        return(false);
    }
}
