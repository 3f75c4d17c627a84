package eecs285.proj2.lwen;
import static eecs285.proj2.lwen.GameResultEnum.*;
import java.util.LinkedList;
import java.util.List;

public class PlayingField {
  private final List<Player> turnOrder = new LinkedList<>();
  private final Ball ball = new Ball();
  private final int declared, width, height;
  private int quarterbacks;

  public PlayingField(int declared, int width, int height) {
    this.declared = declared;
    this.width = width;
    this.height = height;
  }
  private void enlist(Player rookie) {
    int slot = 0;
    for (Player p : turnOrder) if (p.number < rookie.number) slot++;
    turnOrder.add(slot, rookie);
  }
  public void addQuarterback(int n, double c, double r, double stopC, double stopR,
                             double aimC, double aimR, double speed, double throwSpeed) {
    ball.place = new Vec(c, r);
    enlist(new Quarterback(n, ball.place, speed, new Vec(stopC, stopR), new Vec(aimC, aimR), throwSpeed));
    quarterbacks++;
  }
  public void addReceiver(int n, double c, double r, double viaC, double viaR, double stopC, double stopR, double speed) {
    enlist(new Receiver(n, new Vec(c, r), speed, new Vec(viaC, viaR), new Vec(stopC, stopR)));
  }
  public void addDefender(int n, double c, double r, double speed) { enlist(new Defender(n, new Vec(c, r), speed)); }
  public boolean checkIsValidGame() { return quarterbacks == 1 && turnOrder.size() == declared; }

  public GameResultEnum playBall() {
    GameResultEnum state = ONGOING;
    while (state == ONGOING) state = playRound();
    return state;
  }
  private GameResultEnum playRound() {
    render();
    if (ball.isThrown()) ball.step();
    for (Player p : turnOrder) {
      p.performMove(ball);
      if (p.verdict(ball) != ONGOING) return p.verdict(ball);
    }
    for (Player p : turnOrder) if (p.verdict(ball) != ONGOING) return ONGOING;
    return ball.isThrown() && ball.arrived() ? INCOMPLETION : ONGOING;
  }
  private void render() {
    StringBuilder[] lines = new StringBuilder[height + 1];
    for (int r = 0; r <= height; r++) lines[r] = new StringBuilder(r % 10 + "-".repeat(width + 1));
    if (ball.isThrown()) ball.paint(lines);
    for (Player p : turnOrder) p.paint(lines);
    System.out.println(" " + "0123456789".repeat(width / 10 + 1).substring(0, width + 1));
    System.out.println(String.join("\n", lines));
  }
}

final class Vec {
  final double c, r;
  Vec(double c, double r) { this.c = c; this.r = r; }
  int col() { return (int) Math.round(c); }
  int row() { return (int) Math.round(r); }
}

abstract class Mover {
  Vec place, heading;
  double speed;
  abstract char icon();
  boolean arrived() { return place.c == heading.c && place.r == heading.r; }
  boolean meets(Mover m) { return place.col() == m.place.col() && place.row() == m.place.row(); }
  void paint(StringBuilder[] lines) { lines[place.row()].setCharAt(place.col() + 1, icon()); }
  void step() {
    double dc = heading.c - place.c, dr = heading.r - place.r;
    double norm = Math.sqrt(dc * dc + dr * dr);
    place = norm <= speed ? heading : new Vec(place.c + dc / norm * speed, place.r + dr / norm * speed);
  }
}

class Ball extends Mover {
  char icon() { return 'B'; }
  boolean isThrown() { return heading != null; }
  void launch(Vec aim, double velocity) { heading = aim; speed = velocity; }
}

abstract class Player extends Mover {
  final int number;
  Player(int number, Vec start, double speed) { this.number = number; this.place = start; this.speed = speed; }
  abstract void performMove(Ball ball);
  GameResultEnum verdict(Ball ball) { return ONGOING; }
}

abstract class Offense extends Player {
  boolean onMark;
  Offense(int n, Vec start, double speed, Vec mark) { super(n, start, speed); heading = mark; }
  void jog() {
    step();
    onMark = arrived();
  }
}

class Quarterback extends Offense {
  private final Vec aim;
  private final double zip;
  Quarterback(int n, Vec start, double speed, Vec stop, Vec aim, double zip) {
    super(n, start, speed, stop);
    this.aim = aim;
    this.zip = zip;
  }
  char icon() { return 'Q'; }
  void performMove(Ball ball) {
    if (!onMark) {
      jog();
      ball.place = place;
    } else if (!ball.isThrown()) {
      ball.launch(aim, zip);
    }
  }
}

class Receiver extends Offense {
  private final Vec finish;
  Receiver(int n, Vec start, double speed, Vec via, Vec finish) { super(n, start, speed, via); this.finish = finish; }
  char icon() { return 'R'; }
  void performMove(Ball ball) {
    if (onMark) heading = finish;
    jog();
  }
  GameResultEnum verdict(Ball ball) { return ball.isThrown() && meets(ball) ? RECEPTION : ONGOING; }
}

class Defender extends Player {
  Defender(int n, Vec start, double speed) { super(n, start, speed); }
  char icon() { return 'D'; }
  void performMove(Ball ball) {
    heading = ball.isThrown() ? ball.heading : ball.place;
    step();
  }
  GameResultEnum verdict(Ball ball) { return !meets(ball) ? ONGOING : ball.isThrown() ? INTERCEPTION : SACK; }
}
