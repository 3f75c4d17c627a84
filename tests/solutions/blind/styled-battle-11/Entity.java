/** One participant in the simulation. Version 1.4. */
public class Entity
{
    private final char appearance;
    private int hitPoints;

    public Entity(char anAppearance)
    {
        appearance = anAppearance;
        hitPoints = isOrc() ? 10 : 15;
    }

    public boolean isOrc() { return (appearance == 'O'); }
    public boolean isConscious() { return (hitPoints > 0); }
    public char getAppearance() { return (appearance); }
    public int getHitPoints() { return (hitPoints); }
    public void receiveAttackFrom(Entity other) { hitPoints -= other.isOrc() ? 3 : 7; }
}
