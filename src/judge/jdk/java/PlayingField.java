import tefball.recorder.Recorder;

/** The course's interface, which only records. It is put in the package where the test looks for it. */
public class PlayingField {
  private final int id;

  public PlayingField(int players, int width, int height) {
    id = Recorder.begin(players, width, height);
  }

  public void addQuarterback(int index, double column, double row, double stopColumn, double stopRow,
      double throwColumn, double throwRow, double speed, double throwSpeed) {
    Recorder.tell("addQuarterback", id, index, column, row, stopColumn, stopRow, throwColumn, throwRow, speed, throwSpeed);
  }

  public void addReceiver(int index, double column, double row, double cutColumn, double cutRow,
      double stopColumn, double stopRow, double speed) {
    Recorder.tell("addReceiver", id, index, column, row, cutColumn, cutRow, stopColumn, stopRow, speed);
  }

  public void addDefender(int index, double column, double row, double speed) {
    Recorder.tell("addDefender", id, index, column, row, speed);
  }

  public boolean checkIsValidGame() {
    return Boolean.parseBoolean(Recorder.ask("checkIsValidGame", id));
  }

  public GameResultEnum playBall() {
    return GameResultEnum.valueOf(Recorder.ask("playBall", id));
  }
}
