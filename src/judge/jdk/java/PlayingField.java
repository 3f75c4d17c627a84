import tefball.recorder.Recorder;

/** A stand-in for the course's PlayingField that only records the calls made on it. It is compiled into the test's package. */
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
