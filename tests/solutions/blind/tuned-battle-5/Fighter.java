public class Fighter
{
    final char kind;
    int hp;
    int lastTurn;

    Fighter(char kind)
    {
        this.kind = kind;
        hp = kind == 'E' ? 15 : 10;
    }
}
