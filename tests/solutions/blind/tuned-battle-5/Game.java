import java.io.*;
import java.util.Scanner;

public class Game
{
    // clockwise from north
    static final int[][] AROUND = {{-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}};
    static Fighter[][] map = new Fighter[10][10];
    static boolean dbg = false;
    static int turn = 0, lastFight = 0;

    public static void main(String[] args) throws IOException
    {
        BufferedReader stdin = new BufferedReader(new InputStreamReader(System.in));
        System.out.print("file? ");
        Scanner sc = new Scanner(new FileReader(stdin.readLine().trim()));
        for (int r = 0; r < 10 && sc.hasNextLine(); r++)
        {
            char[] cs = sc.nextLine().toCharArray();
            for (int c = 0; c < 10 && c < cs.length; c++)
                if (cs[c] == 'O' || cs[c] == 'E') map[r][c] = new Fighter(cs[c]);
        }
        print();
        while (true)
        {
            if (left('O') + left('E') == 0) quit("everyone is dead, tie game");
            if (left('E') == 0) quit("orcs win!!!");
            if (left('O') == 0) quit("elves win!!!");
            if (turn - lastFight >= 10) quit("nobody is fighting anymore, calling it off");
            turn++;
            for (int c = 0; c < 10; c++)
                for (int r = 0; r < 10; r++)
                    if (map[r][c] != null && map[r][c].lastTurn < turn) act(r, c);
            log("quiet for " + (turn - lastFight));
            print();
            System.out.print("enter=next, d=debug: ");
            String s = stdin.readLine();
            if (s != null && s.trim().equalsIgnoreCase("d"))
            {
                dbg = !dbg;
                System.out.println("(debug messages " + (dbg ? "on" : "off") + ")");
            }
        }
    }

    // one fighter steps if it can, then swings right away
    static void act(int r, int c)
    {
        Fighter f = map[r][c];
        f.lastTurn = turn;
        int d = f.kind == 'O' ? 1 : -1;
        int[] e = enemy(r, c);
        if (e != null) log("halt " + r + "," + c + " sees enemy " + e[0] + "," + e[1]);
        if (e == null && ok(r + d, c + d) && map[r + d][c + d] == null)
        {
            map[r][c] = null;
            log("move " + f.kind + " " + r + "," + c + " -> " + (r + d) + "," + (c + d));
            r += d;
            c += d;
            map[r][c] = f;
            e = enemy(r, c);
        }
        if (e == null) return;
        Fighter g = map[e[0]][e[1]];
        int hp0 = g.hp;
        g.hp -= f.kind == 'O' ? 3 : 7;
        lastFight = turn;
        log("fight " + f.kind + " " + r + "," + c + " vs " + g.kind + " " + e[0] + "," + e[1] + " hp " + hp0 + " => " + g.hp);
        if (g.hp <= 0) map[e[0]][e[1]] = null;
    }

    static int[] enemy(int r, int c)
    {
        for (int[] a : AROUND)
        {
            int i = r + a[0], j = c + a[1];
            if (ok(i, j) && map[i][j] != null && map[i][j].kind != map[r][c].kind) return new int[] {i, j};
        }
        return null;
    }

    static int left(char kind)
    {
        int n = 0;
        for (int i = 0; i < 100; i++)
            if (map[i / 10][i % 10] != null && map[i / 10][i % 10].kind == kind) n++;
        return n;
    }

    static void print()
    {
        System.out.println("\nturn #" + turn + "\n   0 1 2 3 4 5 6 7 8 9");
        for (int r = 0; r < 10; r++)
        {
            String s = r + " |";
            for (Fighter f : map[r]) s += (f == null ? " " : "" + f.kind) + "|";
            System.out.println("  ---------------------\n" + s);
        }
        System.out.println("  ---------------------");
    }

    static boolean ok(int r, int c) { return r > -1 && c > -1 && r < 10 && c < 10; }
    static void log(String s) { if (dbg) System.out.println("* " + s); }
    static void quit(String s) { System.out.println(s); System.exit(0); }
}
