public class Unit {
    enum Race {
        ORC('O', 10, 3, 1), ELF('E', 15, 7, -1);

        final char glyph;
        final int startHealth, attack, heading;

        Race(char glyph, int startHealth, int attack, int heading) {
            this.glyph = glyph;
            this.startHealth = startHealth;
            this.attack = attack;
            this.heading = heading;
        }
    }

    final Race race;
    int health;

    Unit(Race race) {
        this.race = race;
        this.health = race.startHealth;
    }
}
