public class Soldier {
    public char letter;
    public int hp;
    public int damage;
    public int lastTurn = 0;

    public Soldier(char aLetter, int someHp, int someDamage)
    {
        letter = aLetter;
        hp = someHp;
        damage = someDamage;
    }
}
