public class Entity {
  String type;
  int hp;
  int power;

  Entity(String t, int h, int p) {
    type = t;
    hp = h;
    power = p;
  }

  static Entity fromLetter(String letter) {
    if (letter.equals("O")) {
      return new Entity("O", 10, 3);
    }
    if (letter.equals("E")) {
      return new Entity("E", 15, 7);
    }
    return null;
  }

  boolean isOrc() {
    return type.equals("O");
  }

  boolean awake() {
    return hp >= 1;
  }
}
