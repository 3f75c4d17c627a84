import java.io.*;
import java.util.*;

public class Saga {
  static ArrayList<Warrior> army = new ArrayList<Warrior>();
  static ArrayList<String> diary = new ArrayList<String>();
  static Scanner reader = new Scanner(System.in);
  static boolean nosy = false;

  public static void main(String[] args) {
    System.out.println("~~~~~~~~~~ The Saga of the Misty Vale ~~~~~~~~~~");
    System.out.println("Welcome, traveller! The orcs (O) and the elves (E) are at war again.");
    while (!readScroll()) System.out.println("Hmm, I can't find that one. Let's try again!");
    int day = 0, peacefulDays = 0;
    paint("The eve of battle");
    while (!finished(peacefulDays)) {
      day++;
      diary.clear();
      boolean bloodshed = liveOneDay();
      peacefulDays = bloodshed ? 0 : peacefulDays + 1;
      diary.add("It has been " + peacefulDays + " day(s) since anybody was attacked.");
      paint("Day " + day);
      if (nosy) for (String entry : diary) System.out.println(entry);
      rest();
    }
    System.out.println("Thanks for playing :)");
  }

  static boolean readScroll() {
    System.out.println("Which file holds the map of our battlefield?");
    try (Scanner scroll = new Scanner(new File(reader.nextLine().trim()))) {
      for (int row = 1; row <= 10 && scroll.hasNextLine(); row++) {
        char[] marks = scroll.nextLine().toLowerCase().toCharArray();
        for (int col = 1; col <= 10 && col <= marks.length; col++)
          if (marks[col - 1] == 'o' || marks[col - 1] == 'e') army.add(new Warrior(marks[col - 1] == 'o', row, col));
      }
      return true;
    } catch (FileNotFoundException oops) {
      return false;
    }
  }

  static void rest() {
    System.out.println("Please press Enter when you are ready for tomorrow (or d for debug mode)...");
    if (reader.hasNextLine() && reader.nextLine().toLowerCase().equals("d")) {
      nosy = !nosy;
      System.out.println(nosy ? "Okay, debug mode has been switched on, so I'll tell you everything."
          : "Okay, debug mode has been switched off, so I'll keep quiet.");
    }
  }

  static boolean finished(int peacefulDays) {
    int orcs = 0, elves = 0;
    for (Warrior w : army) if (w.orc) orcs++; else elves++;
    if (army.isEmpty()) System.out.println("Not a soul is left in the vale, so we'll call it a draw.");
    else if (elves == 0) System.out.println("Alas, the elves are no more. The orcs have conquered the vale!");
    else if (orcs == 0) System.out.println("Hooray, the orcs are no more. The elves have saved the vale!");
    else if (peacefulDays >= 10) System.out.println("After ten days without a fight, both sides sign a truce and go home.");
    else return false;
    return true;
  }

  static Warrior whoIsAt(int row, int col) {
    for (Warrior w : army) if (w.row == row && w.col == col) return w;
    return null;
  }

  static boolean liveOneDay() {
    boolean fought = false;
    army.sort((a, b) -> a.row != b.row ? a.row - b.row : a.col - b.col);
    for (Warrior w : new ArrayList<Warrior>(army)) {
      if (w.health <= 0) continue;
      Warrior rival = null;
      for (int k = 0; k < 9 && rival == null; k++) {
        Warrior other = whoIsAt(w.row - 1 + k / 3, w.col - 1 + k % 3);
        if (other != null && other.orc != w.orc) rival = other;
      }
      if (rival == null) {
        walk(w);
      } else {
        diary.add("The " + w.title() + " in " + w.where() + " stands its ground, as there is a foe in " + rival.where() + ".");
        strike(w, rival);
        fought = true;
      }
    }
    return fought;
  }

  static void walk(Warrior w) {
    int way = w.orc ? 1 : -1;
    int row = w.row + way, col = w.col + way;
    if (row < 1 || row > 10 || col < 1 || col > 10 || whoIsAt(row, col) != null) return;
    String home = w.where();
    w.row = row;
    w.col = col;
    if (w.orc) diary.add("An orc stomps from " + home + " down to " + w.where() + ".");
    else diary.add("An elf tiptoes up to " + w.where() + ", having left " + home + ".");
  }

  static void strike(Warrior w, Warrior rival) {
    int had = rival.health;
    rival.health -= w.orc ? 3 : 7;
    diary.add("Ouch! The " + rival.title() + " in " + rival.where() + " is struck by the " + w.title() + " in " + w.where() + ".");
    diary.add("    The poor thing had " + had + " hit points and now has " + rival.health + ".");
    if (rival.health <= 0) {
      army.remove(rival);
      diary.add("    It faints and is carried away.");
    }
  }

  static void paint(String heading) {
    String fence = "*", gap = "|";
    for (int i = 0; i < 10; i++) {
      fence += "=====*";
      gap += "     |";
    }
    System.out.println("\n~ " + heading + " ~");
    System.out.println(fence);
    for (int row = 1; row <= 10; row++) {
      String middle = "|";
      for (int col = 1; col <= 10; col++) {
        Warrior w = whoIsAt(row, col);
        middle += "  " + (w == null ? " " : w.badge()) + "  |";
      }
      System.out.println(gap + "\n" + middle + "  < row " + row + "\n" + gap + "\n" + fence);
    }
  }
}
