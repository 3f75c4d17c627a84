// what all the players need to know
public class GameState {
	public double[] qbPos;
	public double[] ballPos;
	public double[] ballGoal;
	public double ballSpeed;
	public boolean inAir;
}
