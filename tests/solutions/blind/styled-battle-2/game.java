import java.util.Scanner;
import java.io.File;

public class game
{
	static char[][] m = new char[10][10];
	static int[][] life = new int[10][10];
	static int dbg = 0;

	public static void main(String[] args) throws Exception
	{
		Scanner kb = new Scanner(System.in);
		System.out.println("TYPE THE FILE NAME");
		Scanner f = new Scanner(new File(kb.nextLine()));
		for (int i = 0; i < 10; i++)
		{
			String s = "";
			if (f.hasNextLine()) s = f.nextLine().toUpperCase();
			s = s + "          "; //incase its too short
			for (int j = 0; j < 10; j++)
			{
				m[i][j] = '.';
				if (s.charAt(j) == 'O') { m[i][j] = 'O'; life[i][j] = 10; }
				if (s.charAt(j) == 'E') { m[i][j] = 'E'; life[i][j] = 15; }
			}
		}
		f.close();
		show();
		int boring = 0;
		while (true)
		{
			int a = 0, b = 0;
			for (int i = 0; i < 100; i++)
			{
				if (m[i / 10][i % 10] == 'O') a++;
				if (m[i / 10][i % 10] == 'E') b++;
			}
			if (a == 0 && b == 0) { System.out.println("GAME OVER\nNOBODY IS HERE. TIE!!!"); break; }
			if (b == 0) { System.out.println("GAME OVER\nALL ELFS ARE DEAD. ORCS RULE!!!"); break; }
			if (a == 0) { System.out.println("GAME OVER\nALL ORCS ARE DEAD. ELFS RULE!!!"); break; }
			if (boring == 10) { System.out.println("GAME OVER\nNOBODY WANTS TO FIGHT. STALEMATE!!!"); break; }

			boring++;
			boolean[][] done = new boolean[10][10];
			for (int i = 0; i < 10; i++)
			{
				for (int j = 0; j < 10; j++)
				{
					if (m[i][j] == '.' || done[i][j]) continue;
					char me = m[i][j], bad = 'O';
					int d = -1, pow = 7;
					if (me == 'O') { bad = 'E'; d = 1; pow = 3; }
					//look for bad guy
					int y = -1, x = -1;
					for (int p = i - 1; p <= i + 1; p++)
						for (int q = j - 1; q <= j + 1; q++)
							if (y == -1 && p >= 0 && q >= 0 && p < 10 && q < 10 && m[p][q] == bad) { y = p; x = q; }
					if (y != -1)
					{
						if (dbg == 1)
						{
							System.out.println("*** CANT MOVE ***");
							System.out.println("   ME:    ROW " + i + " COL " + j);
							System.out.println("   ENEMY: ROW " + y + " COL " + x);
							System.out.println("*** FIGHT ***");
							System.out.println("   ATTACKER: " + me + " ROW " + i + " COL " + j);
							System.out.println("   DEFENDER: " + bad + " ROW " + y + " COL " + x);
							System.out.println("   OLD LIFE: " + life[y][x]);
						}
						life[y][x] = life[y][x] - pow;
						if (dbg == 1) System.out.println("   NEW LIFE: " + life[y][x]);
						if (life[y][x] <= 0) m[y][x] = '.';
						boring = 0;
					}
					else if (i + d >= 0 && i + d < 10 && j + d >= 0 && j + d < 10 && m[i + d][j + d] == '.')
					{
						m[i + d][j + d] = me;
						life[i + d][j + d] = life[i][j];
						done[i + d][j + d] = true;
						m[i][j] = '.';
						if (dbg == 1)
						{
							System.out.println("*** MOVING " + me + " ***");
							System.out.println("   OLD ROW: " + i + "\n   OLD COL: " + j);
							System.out.println("   NEW ROW: " + (i + d) + "\n   NEW COL: " + (j + d));
						}
					}
				}
			}
			if (dbg == 1) System.out.println("*** ROUNDS WITH NO FIGHT ***\n   " + boring);
			show();
			System.out.println("HIT ENTER");
			String s = "";
			if (kb.hasNextLine()) s = kb.nextLine();
			if (s.equals("d") || s.equals("D"))
			{
				dbg = 1 - dbg;
				if (dbg == 1) System.out.println("DEBUG IS ON!!!");
				else System.out.println("DEBUG IS OFF!!!");
			}
		}
	}

	static void show()
	{
		String wall = "#########################################";
		System.out.println();
		System.out.println(wall);
		for (int i = 0; i < 10; i++)
		{
			String s = "#";
			for (int j = 0; j < 10; j++) s = s + "." + m[i][j] + ".#";
			System.out.println(s);
			System.out.println(wall);
		}
	}
}
