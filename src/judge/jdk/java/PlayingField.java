import tefball.recorder.Recorder;

/** The course's interface, which only records. It is put in the package where the test looks for it. */
public class PlayingField {
  private final int id;

  public PlayingField(int players, int width, int height) {
    id = Recorder.begin(players, width, height);
  }

  // recorder.rs replaces the next line with an `add` method for each kind of player.
  // ADD_METHODS

  public boolean checkIsValidGame() {
    return Boolean.parseBoolean(Recorder.ask("checkIsValidGame", id));
  }

  public GameResultEnum playBall() {
    return GameResultEnum.valueOf(Recorder.ask("playBall", id));
  }
}
