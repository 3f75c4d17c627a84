package tefball;
/** The whistle: thrown by whoever ends the play. */
class PlayOver extends Exception {
	private static final long serialVersionUID = 1L;
	final GameResultEnum result;
	PlayOver(GameResultEnum result) { this.result = result; }
}
