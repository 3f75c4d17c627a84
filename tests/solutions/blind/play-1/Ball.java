package eecs285.proj2.mkowal;
public class Ball {
  Location loc, target;
  double speed;
  boolean thrown;
}
