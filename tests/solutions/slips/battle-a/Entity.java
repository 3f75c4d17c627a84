public class Entity
{
    public static final char ORC = 'O';
    public static final char ELF = 'E';
    public static final int ORC_HP = 10;
    public static final int ELF_HP = 15;
    public static final int ORC_DAMAGE = 3;
    public static final int ELF_DAMAGE = 7;

    private char appearance;
    private int hitPoints;
    private int damage;
    private boolean moved;

    public Entity(char newAppearance, int newHitPoints, int newDamage)
    {
        appearance = newAppearance;
        hitPoints = newHitPoints;
        damage = newDamage;
    }

    public char getAppearance()
    {
        return appearance;
    }

    public int getHitPoints()
    {
        return hitPoints;
    }

    public int getDamage()
    {
        return damage;
    }

    public boolean hasMoved()
    {
        return moved;
    }

    public void setMoved(boolean value)
    {
        moved = value;
    }

    public void takeDamage(int amount)
    {
        hitPoints -= amount;
    }

    public boolean isConscious()
    {
        return hitPoints > 0;
    }
}
