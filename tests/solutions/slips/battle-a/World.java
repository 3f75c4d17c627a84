public class World
{
    public static final int SIZE = 10;
    public static final int CEASEFIRE = 10;

    private Entity[][] aWorld;
    private int quietTurns = 0;

    public World(Entity[][] start)
    {
        aWorld = start;
    }

    public void display()
    {
        System.out.println(" - - - - - - - - - -");
        for (int r = 0; r < SIZE; r++)
        {
            for (int c = 0; c < SIZE; c++)
            {
                if (aWorld[r][c] == null)
                {
                    System.out.print("| ");
                }
                else
                {
                    System.out.print("|" + aWorld[r][c].getAppearance());
                }
            }
            System.out.println("|");
            System.out.println(" - - - - - - - - - -");
        }
    }

    private boolean inBounds(int r, int c)
    {
        return r >= 0 && r < SIZE && c >= 0 && c < SIZE;
    }

    // gives the row and column of the first enemy, or null
    private int[] findEnemy(int row, int col)
    {
        char mine = aWorld[row][col].getAppearance();
        for (int r = row - 1; r <= row + 1; r++)
        {
            for (int c = col - 1; c <= col + 1; c++)
            {
                if (inBounds(r, c) && aWorld[r][c] != null)
                {
                    if (aWorld[r][c].getAppearance() != mine && aWorld[r][c].isConscious())
                    {
                        return new int[] {r, c};
                    }
                }
            }
        }
        return null;
    }

    private String place(int r, int c)
    {
        return "(" + r + "/" + c + ")";
    }

    private void move(int r, int c)
    {
        Entity e = aWorld[r][c];
        e.setMoved(true);
        String who = e.getAppearance() + " at " + place(r, c);
        int[] enemy = findEnemy(r, c);
        if (enemy != null)
        {
            GameStatus.debug(who + " stays, enemy at " + place(enemy[0], enemy[1]));
            return;
        }
        int newR = r + 1;
        int newC = c + 1;
        if (e.getAppearance() == Entity.ELF)
        {
            newR = r - 1;
            newC = c - 1;
        }
        if (inBounds(newR, newC) && aWorld[newR][newC] == null)
        {
            aWorld[newR][newC] = e;
            aWorld[r][c] = null;
            GameStatus.debug(who + " moves to " + place(newR, newC));
        }
    }

    private void attack(int r, int c)
    {
        int[] enemy = findEnemy(r, c);
        if (enemy != null)
        {
            Entity attacker = aWorld[r][c];
            Entity target = aWorld[enemy[0]][enemy[1]];
            int before = target.getHitPoints();
            target.takeDamage(attacker.getDamage());
            quietTurns = 0;
            String text = attacker.getAppearance() + " at " + place(r, c);
            text += " attacks " + target.getAppearance() + " at " + place(enemy[0], enemy[1]);
            GameStatus.debug(text + ", HP was " + before + " and is now " + target.getHitPoints());
        }
    }

    public void runTurn()
    {
        quietTurns++;
        for (int r = 0; r < SIZE; r++)
        {
            for (int c = 0; c < SIZE; c++)
            {
                if (aWorld[r][c] != null && !aWorld[r][c].hasMoved())
                {
                    move(r, c);
                }
            }
        }
        for (int r = 0; r < SIZE; r++)
        {
            for (int c = 0; c < SIZE; c++)
            {
                if (aWorld[r][c] != null && aWorld[r][c].isConscious())
                {
                    attack(r, c);
                }
            }
        }
        cleanUp();
        GameStatus.debug("Turns without an attack: " + quietTurns);
    }

    private void cleanUp()
    {
        for (int r = 0; r < SIZE; r++)
        {
            for (int c = 0; c < SIZE; c++)
            {
                if (aWorld[r][c] != null)
                {
                    aWorld[r][c].setMoved(false);
                    if (!aWorld[r][c].isConscious())
                    {
                        aWorld[r][c] = null;
                    }
                }
            }
        }
    }

    private int count(char kind)
    {
        int total = 0;
        for (int r = 0; r < SIZE; r++)
        {
            for (int c = 0; c < SIZE; c++)
            {
                if (aWorld[r][c] != null && aWorld[r][c].getAppearance() == kind)
                {
                    total++;
                }
            }
        }
        return total;
    }

    public boolean isOver()
    {
        return count(Entity.ORC) == 0 || count(Entity.ELF) == 0 || quietTurns >= CEASEFIRE;
    }

    public void showResult()
    {
        int orcs = count(Entity.ORC);
        int elves = count(Entity.ELF);
        if (orcs == 0 && elves == 0)
        {
            System.out.println("It is a draw.");
        }
        else if (elves == 0)
        {
            System.out.println("The orcs win!");
        }
        else if (orcs == 0)
        {
            System.out.println("The elves win!");
        }
        else
        {
            System.out.println("A ceasefire has been declared.");
        }
    }
}
