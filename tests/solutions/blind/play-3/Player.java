package eecs285.proj2.dpatel;
public abstract class Player extends FieldObject implements Comparable<Player>
{
  final int index;
  final char letter;

  Player(int i, char l, double c, double r, double s) { super(c, r, s); index = i; letter = l; }
  abstract void performMove(PlayingField game);
  boolean isEligible() { return true; }
  public int compareTo(Player other) { return index - other.index; }
}
