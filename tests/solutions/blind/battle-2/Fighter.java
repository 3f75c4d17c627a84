class Fighter {
    char type;
    int row, col; // 1 to 10
    int hp, power;

    Fighter(char type, int row, int col) {
        this.type = type;
        this.row = row;
        this.col = col;
        if (type == 'O') {
            hp = 10;
            power = 3;
        } else {
            hp = 15;
            power = 7;
        }
    }

    boolean nextTo(Fighter other) {
        return Math.abs(row - other.row) <= 1 && Math.abs(col - other.col) <= 1;
    }

    public String toString() {
        return (type == 'O' ? "Orc" : "Elf") + " '" + type + "' [row " + row + ", col " + col + "]";
    }
}
