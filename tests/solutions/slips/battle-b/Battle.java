public class Battle {
    private World world;
    private boolean debug;
    private int peace;

    public Battle(World world) {
        this.world = world;
    }

    public void toggleDebug() {
        debug = !debug;
        System.out.println(debug ? "Debugging enabled" : "Debugging disabled");
    }

    private void log(String s) {
        if (debug) {
            System.out.println("DEBUG: " + s);
        }
    }

    public void playTurn() {
        for (Entity e : world.inOrder()) {
            march(e);
        }
        boolean fought = false;
        for (Entity e : world.inOrder()) {
            if (!e.isDown() && fight(e)) {
                fought = true;
            }
        }
        world.removeFallen();
        if (fought) {
            peace = 0;
        } else {
            peace++;
        }
        log("peaceful turns so far " + peace);
    }

    private void march(Entity e) {
        Entity foe = world.enemyOf(e);
        int nextRow = e.getRow() + e.getDirection();
        int nextCol = e.getCol() + e.getDirection();
        if (foe != null) {
            log(e + " is stopped by " + foe);
        } else if (world.isFree(nextRow, nextCol)) {
            String old = e.toString();
            e.moveTo(nextRow, nextCol);
            log(old + " marches and is now " + e);
        } else {
            log(e + " has nowhere to go");
        }
    }

    private boolean fight(Entity e) {
        Entity foe = world.enemyOf(e);
        if (foe == null) {
            return false;
        }
        int oldHealth = foe.getHealth();
        e.hit(foe);
        log(e + " hits " + foe + ", health from " + oldHealth + " to " + foe.getHealth());
        return true;
    }

    /** Returns null while the battle goes on. */
    public String checkEnding() {
        boolean orcs = world.has('O');
        boolean elves = world.has('E');
        if (!orcs && !elves) {
            return "Draw: no one is left.";
        }
        if (orcs && !elves) {
            return "The orcs win.";
        }
        if (elves && !orcs) {
            return "The elves win.";
        }
        if (peace == 10) {
            return "Ceasefire! Everyone goes home.";
        }
        return null;
    }
}
