import java.util.*;
import java.io.*;

class Entity {
  char ch;
  int life;
  int lastgo; // last round it had a go
}

public class a3 {
  static Entity[][] w = new Entity[10][10];
  static int dbug = 0;
  static int boring = 0;

  static void show() {
    System.out.println();
    System.out.println(" _______________________________________");
    for (int i=0;i<10;i++) {
      String s = "|";
      for (int j=0;j<10;j++) {
        if (w[i][j]==null) s = s + " . |";
        else s = s + " " + w[i][j].ch + " |";
      }
      System.out.println(s + "  <- " + i);
      System.out.println("|___|___|___|___|___|___|___|___|___|___|");
    }
    System.out.println("  0   1   2   3   4   5   6   7   8   9");
  }

  // gives back row*10+col of the bad guy or -1
  static int look(int i, int j, char bad) {
    for (int a=Math.max(0,i-1);a<=Math.min(9,i+1);a++)
      for (int b=Math.max(0,j-1);b<=Math.min(9,j+1);b++)
        if (w[a][b]!=null && w[a][b].ch==bad) return a*10+b;
    return -1;
  }

  static void bonk(int i, int j, int a, int b, int ouch) {
    boring = 0;
    if (dbug==1) {
      System.out.println("[" + i + "][" + j + "] cant walk, theres an enemy at [" + a + "][" + b + "]");
      System.out.print(w[a][b].ch + "[" + a + "][" + b + "] got whacked by " + w[i][j].ch + "[" + i + "][" + j + "]... ");
    }
    int was = w[a][b].life;
    w[a][b].life = was - ouch;
    if (dbug==1) System.out.println("life is " + w[a][b].life + " now (was " + was + ")");
    if (w[a][b].life < 1) {
      System.out.println(w[a][b].ch=='O' ? "an orc passed out x_x" : "an elf passed out x_x");
      w[a][b] = null;
    }
  }

  public static void main(String[] args) throws Exception {
    Scanner kb = new Scanner(System.in);
    System.out.print("hi! whats the file called? ");
    BufferedReader br = new BufferedReader(new InputStreamReader(new FileInputStream(kb.nextLine()), "UTF-8"));
    for (int i=0;i<10;i++) {
      String s = br.readLine();
      if (s==null) s = "";
      s = s.toUpperCase() + "          ";
      for (int j=0;j<10;j++) {
        if (s.charAt(j)=='O' || s.charAt(j)=='E') {
          w[i][j] = new Entity();
          w[i][j].ch = s.charAt(j);
          if (s.charAt(j)=='O') w[i][j].life = 10;
          else w[i][j].life = 15;
        }
      }
    }
    br.close();
    show();

    for (int round=1;;round++) {
      int n1 = 0, n2 = 0;
      for (int k=0;k<100;k++) {
        if (w[k/10][k%10]==null) continue;
        if (w[k/10][k%10].ch=='O') n1++;
        else n2++;
      }
      String bye = "";
      if (n1==0 && n2==0) bye = "um nobody is here so its a tie";
      else if (n2==0) bye = "orcs won >:)";
      else if (n1==0) bye = "yay the elves won :D";
      else if (boring>9) bye = "nobody fought for 10 rounds so they all went home";
      if (bye.length()>0) {
        System.out.println(bye);
        System.out.println("thx for playing");
        System.exit(0);
      }

      boring++;
      for (int i=0;i<10;i++) {
        for (int j=0;j<10;j++) {
          Entity guy = w[i][j];
          if (guy==null || guy.lastgo==round) continue;
          guy.lastgo = round;
          if (guy.ch=='O') {
            int p = look(i,j,'E');
            if (p!=-1) bonk(i,j,p/10,p%10,3);
            else if (i<9 && j<9 && w[i+1][j+1]==null) {
              w[i+1][j+1] = guy;
              w[i][j] = null;
              if (dbug==1) System.out.println("orc was at [" + i + "][" + j + "] and walked to [" + (i+1) + "][" + (j+1) + "]");
            }
          } else {
            // same as the orc but backwards
            int p = look(i,j,'O');
            if (p!=-1) bonk(i,j,p/10,p%10,7);
            else if (i>0 && j>0 && w[i-1][j-1]==null) {
              w[i-1][j-1] = guy;
              w[i][j] = null;
              if (dbug==1) System.out.println("elf was at [" + i + "][" + j + "] and walked to [" + (i-1) + "][" + (j-1) + "]");
            }
          }
        }
      }
      if (dbug==1) System.out.println(boring + " round(s) with no fighting so far");
      show();
      System.out.print("enter for more (d = debug)... ");
      String t = kb.hasNextLine() ? kb.nextLine() : "";
      if (t.toLowerCase().equals("d")) {
        dbug = 1 - dbug;
        if (dbug==1) System.out.println("ok debug is on");
        else System.out.println("ok no more debug");
      }
    }
  }
}
