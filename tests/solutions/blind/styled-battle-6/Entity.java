public class Entity
{
    public static final char ORC = 'O';
    public static final char ELF = 'E';
    private char appearance;
    private int hitPoints = 15;
    private int damage = 7;

    public Entity(char newAppearance)
    {
        appearance = newAppearance;
        if (appearance == ORC)
        {
            hitPoints = 10;
            damage = 3;
        }
    }

    public char getAppearance() { return(appearance); }
    public int getHitPoints() { return(hitPoints); }
    public int getDamage() { return(damage); }
    public void setHitPoints(int newValue) { hitPoints = newValue; }
}
