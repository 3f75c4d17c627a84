public class Entity {
    public static final char ORC = 'O';
    public static final char ELF = 'E';
    private char appearance;
    private int hitPoints;
    private int damage;

    public Entity(char appearance) {
        this.appearance = appearance;
        hitPoints = (appearance == ORC) ? 10 : 15;
        damage = (appearance == ORC) ? 3 : 7;
    }

    public char getAppearance() { return appearance; }
    public int getHitPoints() { return hitPoints; }
    public int getDamage() { return damage; }
    public void hurt(int amount) { hitPoints -= amount; }
    public boolean isConscious() { return hitPoints > 0; }
}
