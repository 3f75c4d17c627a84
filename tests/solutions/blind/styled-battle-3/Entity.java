/** One combatant. Version 1.2 */
public class Entity {
    public static final char ORC = 'O';
    public static final char ELF = 'E';
    private final char appearance;
    private int hitPoints;

    public Entity(char anAppearance) {
        appearance = anAppearance;
        hitPoints = (appearance == ORC) ? 10 : 15;
    }

    public char getAppearance() { return appearance; }
    public int getHitPoints() { return hitPoints; }
    public int getDamage() { return (appearance == ORC) ? 3 : 7; }
    public int getDirection() { return (appearance == ORC) ? 1 : -1; }
    public boolean isConscious() { return hitPoints > 0; }
    public void injure(int amount) { hitPoints -= amount; }
}
