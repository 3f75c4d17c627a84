import java.io.File;
import java.util.Scanner;

/* Each soldier moves and then attacks before the next one has a go.
   The array has a spare ring around it so I can look at neighbours safely. */
public class Simulation {
    private Soldier[][] board = new Soldier[12][12];
    private int turn = 0;
    private int lastAttackTurn = 0;

    public static void main(String[] args) throws Exception {
        new Simulation().start();
    }

    private void start() throws Exception {
        Scanner user = new Scanner(System.in);
        System.out.print("Map file: ");
        Scanner file = new Scanner(new File(user.nextLine()));
        for (int r = 1; r <= 10 && file.hasNextLine(); r++) {
            String line = file.nextLine() + "          ";
            for (int c = 1; c <= 10; c++) {
                if (line.charAt(c - 1) == 'O') board[r][c] = new Soldier('O', 10, 3);
                else if (line.charAt(c - 1) == 'E') board[r][c] = new Soldier('E', 15, 7);
            }
        }
        System.out.println();
        display();
        String result = null;
        do {
            turn++;
            System.out.println("Turn #" + turn);
            for (int c = 1; c <= 10; c++)
                for (int r = 1; r <= 10; r++)
                    if (board[r][c] != null && board[r][c].lastTurn != turn) act(r, c);
            int numOrcs = 0, numElves = 0;
            for (int r = 1; r <= 10; r++) {
                for (int c = 1; c <= 10; c++) {
                    if (board[r][c] == null) continue;
                    if (board[r][c].hp <= 0) {
                        System.out.println((board[r][c].letter == 'O' ? "An orc" : "An elf") + " has fallen!");
                        board[r][c] = null;
                    }
                    else if (board[r][c].letter == 'O') numOrcs++;
                    else numElves++;
                }
            }
            display();
            if (GameStatus.debugModeOn) System.out.println("[D] " + (turn - lastAttackTurn) + " turn(s) with no attacks");
            if (numOrcs == 0 && numElves == 0) result = "DRAW!!!";
            else if (numElves == 0) result = "ORCS WIN!!!";
            else if (numOrcs == 0) result = "ELVES WIN!!!";
            else if (turn - lastAttackTurn >= 10) result = "CEASEFIRE!!!";
            if (result == null) {
                System.out.println("<Enter> to continue");
                switch (user.nextLine()) {
                    case "d":
                    case "D":
                        GameStatus.debugModeOn = !GameStatus.debugModeOn;
                        System.out.println("Debug mode has been turned " + (GameStatus.debugModeOn ? "on" : "off"));
                        break;
                    default:
                }
            }
        } while (result == null);
        System.out.println(result);
        System.out.println("The simulation lasted " + turn + " turn(s).");
    }

    // the last enemy found around a square, as row * 100 + column, or 0
    private int enemyNear(int r, int c) {
        int found = 0;
        for (int y = r - 1; y <= r + 1; y++)
            for (int x = c - 1; x <= c + 1; x++)
                if (board[y][x] != null && board[y][x].hp > 0 && board[y][x].letter != board[r][c].letter)
                    found = y * 100 + x;
        return found;
    }

    private void act(int r, int c) {
        Soldier s = board[r][c];
        s.lastTurn = turn;
        if (s.hp <= 0) return;
        int near = enemyNear(r, c);
        if (near == 0) {
            int newR = s.letter == 'O' ? r + 1 : r - 1;
            int newC = s.letter == 'O' ? c + 1 : c - 1;
            if (newR >= 1 && newR <= 10 && newC >= 1 && newC <= 10 && board[newR][newC] == null) {
                if (GameStatus.debugModeOn) System.out.println("[D] " + s.letter + " " + r + "," + c + " -> " + newR + "," + newC);
                board[r][c] = null;
                board[newR][newC] = s;
                r = newR;
                c = newC;
                near = enemyNear(r, c);
            }
        }
        else if (GameStatus.debugModeOn) {
            System.out.println("[D] " + s.letter + " " + r + "," + c + " halted by opponent on " + near / 100 + "," + near % 100);
        }
        if (near != 0) {
            Soldier t = board[near / 100][near % 100];
            int oldHp = t.hp;
            t.hp = Math.max(0, t.hp - s.damage);
            lastAttackTurn = turn;
            if (GameStatus.debugModeOn)
                System.out.println("[D] " + s.letter + " " + r + "," + c + " strikes " + t.letter + " " + near / 100 + "," + near % 100
                    + " whose HP drops from " + oldHp + " to " + t.hp);
        }
    }

    private void display() {
        System.out.println(" ___ ___ ___ ___ ___ ___ ___ ___ ___ ___");
        for (int r = 1; r <= 10; r++) {
            for (int c = 1; c <= 10; c++)
                System.out.print(board[r][c] == null ? "|   " : "| " + board[r][c].letter + " ");
            System.out.println("|");
            System.out.println("|___|___|___|___|___|___|___|___|___|___|");
        }
    }
}
