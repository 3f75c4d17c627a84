package tefball.harness;

import java.io.*;
import java.lang.management.ManagementFactory;
import java.lang.reflect.*;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;

/**
 * Plays games with a solution, each with classes, streams and a thread of its own.
 *
 * <p>Game N is read from N.in. What it prints goes to N.out, and how it ended to N.end. If a game leaves
 * the JVM unfit for the next, the harness halts, and is started again. It keeps to Java 8.
 */
public final class Harness {
  private static final String MAP = "data.txt";
  private static final long LONGEST_GAME = 60_000;
  private static volatile Capture current;

  /** The kind of game, the class, the folders of classes and games, the first game, the end, and patience. */
  public static void main(String[] args) throws Exception {
    stopWithOurParent();
    Runtime.getRuntime().addShutdownHook(new Thread() {
      @Override public void run() {
        // Later hooks are the solution's own, and may never end.
        current.finish(null);
        halt();
      }
    });
    URL[] classes = {new File(args[2]).toURI().toURL()};
    for (int game = Integer.parseInt(args[4]); game < Integer.parseInt(args[5]); game++) {
      String[] input = new String(Files.readAllBytes(Paths.get(args[3], game + ".in")), StandardCharsets.UTF_8).split("\n", 2);
      current = new Capture(args[3] + File.separator + game, Integer.parseInt(input[0]));
      ClassLoader loader = new URLClassLoader(classes, ClassLoader.getSystemClassLoader().getParent());
      ThreadGroup group = new ThreadGroup("game");
      Thread thread = new Game(group, args[0].equals("battle"), args[1], input[1]);
      thread.setContextClassLoader(loader);
      System.setOut(new PrintStream(current, true, "UTF-8"));
      System.setErr(new PrintStream(current.errors, true, "UTF-8"));
      System.setIn(new Answers());
      thread.start();
      boolean hasEnded = await(thread, group, Boolean.parseBoolean(args[6]));
      current.finish(current.isFull ? "too much output" : hasEnded ? "returned" : "hung");
      if (group.activeCount() > 0) {
        break;
      }
    }
    halt();
  }

  /** A busy loop is timed by the processor, so that a slow machine is not taken for a hang. */
  private static boolean await(Thread thread, ThreadGroup group, boolean isPatient) throws InterruptedException {
    long began = System.nanoTime(), quietSince = began, busyBefore = -1;
    int printed = 0;
    for (Thread live = thread; live != null; live = liveThread(group)) {
      live.join(50);
      long now = System.nanoTime();
      if (current.size() != printed) {
        printed = current.size();
        quietSince = now;
        busyBefore = -1;
      } else if (live.isAlive()) {
        long busy = ManagementFactory.getThreadMXBean().getThreadCpuTime(live.getId());
        busyBefore = busyBefore < 0 ? busy : busyBefore;
        if (current.isFull
            || (busy - busyBefore) / 1_000_000 > (isPatient ? 1500 : 150)
            || (now - quietSince) / 1_000_000 > (isPatient ? 10_000 : 2500)) {
          return false;
        }
      }
      if ((now - began) / 1_000_000 > LONGEST_GAME) {
        return false;
      }
    }
    return true;
  }

  private static Thread liveThread(ThreadGroup group) {
    Thread[] threads = new Thread[64];
    for (int i = group.enumerate(threads) - 1; i >= 0; i--) {
      if (!threads[i].isDaemon()) {
        return threads[i];
      }
    }
    return null;
  }

  /** The real standard input ends only when whoever started us has. */
  private static void stopWithOurParent() {
    final InputStream lifeline = System.in;
    Thread watcher = new Thread() {
      @Override public void run() {
        try {
          // A thread that is blocked in a read delays the exit, so this one mostly sleeps.
          Thread.sleep(1000);
          lifeline.read();
        } catch (IOException | InterruptedException ended) {
          // Either way there is no one left to play for.
        }
        halt();
      }
    };
    watcher.setDaemon(true);
    watcher.start();
  }

  private static void halt() {
    try {
      Class<?> handle = Class.forName("java.lang.ProcessHandle");
      Object children = handle.getMethod("descendants").invoke(handle.getMethod("current").invoke(null));
      for (Object child : ((java.util.stream.Stream<?>) children).toArray()) {
        handle.getMethod("destroyForcibly").invoke(child);
      }
    } catch (ReflectiveOperationException | RuntimeException onJava8) {
      // There our parent kills the group.
    }
    Runtime.getRuntime().halt(0);
  }

  private static final class Game extends Thread {
    private final boolean isBattle;
    private final String className;
    private final String input;

    Game(ThreadGroup group, boolean isBattle, String className, String input) {
      super(group, "main");
      this.isBattle = isBattle;
      this.className = className;
      this.input = input;
    }

    @Override public void run() {
      Capture capture = current;
      PrintStream out = System.out;
      try {
        Class<?> solution = Class.forName(className, true, getContextClassLoader());
        if (isBattle) {
          Files.write(Paths.get(MAP), input.getBytes(StandardCharsets.UTF_8));
          Method main = solution.getDeclaredMethod("main", String[].class);
          main.setAccessible(true);
          main.invoke(null, (Object) new String[0]);
        } else {
          play(solution, out);
        }
      } catch (Throwable thrown) {
        boolean isWrapped = thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError;
        capture.crash = isWrapped && thrown.getCause() != null ? thrown.getCause() : thrown;
      }
    }

    /** As the course's tests do. */
    private void play(Class<?> type, PrintStream out) throws ReflectiveOperationException {
      out.println("Welcome to Tefball - enjoy the game");
      Object field = null;
      for (String line : input.split("\n")) {
        String[] words = line.split(" ");
        if (words[0].equals("new")) {
          field = call(type, null, null, words);
        } else if (words.length > 1) {
          call(type, field, words[0], words);
        } else if (!Boolean.TRUE.equals(call(type, field, "checkIsValidGame", words))) {
          out.println("The game has not been set up properly!");
        } else {
          out.println("Game is properly set up - let's play!");
          if (words[0].equals("play")) {
            out.println("Game ends with: ".concat(String.valueOf(call(type, field, "playBall", words))));
          }
        }
      }
    }

    /** Calls a method, or with no name a constructor, with the numbers after the first word. */
    private static Object call(Class<?> type, Object field, String name, String[] words) throws ReflectiveOperationException {
      List<Executable> candidates = new ArrayList<>();
      Collections.addAll(candidates, name == null ? type.getDeclaredConstructors() : type.getDeclaredMethods());
      Collections.addAll(candidates, name == null ? type.getConstructors() : type.getMethods());
      for (Executable candidate : candidates) {
        Object[] values = name == null || candidate.getName().equals(name) ? convert(words, candidate.getParameterTypes()) : null;
        if (values != null) {
          candidate.setAccessible(true);
          return name == null ? ((Constructor<?>) candidate).newInstance(values) : ((Method) candidate).invoke(field, values);
        }
      }
      List<String> numbers = Arrays.asList(words).subList(1, words.length);
      throw new NoSuchMethodException(String.format("PlayingField has no %s that takes %s", name == null ? "constructor" : name, numbers));
    }

    private static Object[] convert(String[] words, Class<?>[] types) {
      Object[] values = types.length == words.length - 1 ? new Object[types.length] : null;
      for (int i = 0; values != null && i < types.length; i++) {
        double number = Double.parseDouble(words[i + 1]);
        if (types[i] == double.class || types[i] == Double.class) {
          values[i] = number;
        } else if (types[i] == float.class) {
          values[i] = (float) number;
        } else if ((types[i] == int.class || types[i] == Integer.class) && number == (int) number) {
          values[i] = (int) number;
        } else {
          values = null;
        }
      }
      return values;
    }
  }

  /** The map's name, and then Enter for ever. A line at a time, so that no Scanner reads ahead. */
  private static final class Answers extends InputStream {
    private final ByteArrayInputStream name = new ByteArrayInputStream(MAP.concat("\n").getBytes(StandardCharsets.UTF_8));

    @Override public int read() {
      return name.available() > 0 ? name.read() : '\n';
    }

    @Override public int read(byte[] into, int offset, int length) {
      if (length == 0 || name.available() > 0) {
        return Math.max(0, name.read(into, offset, length));
      }
      into[offset] = '\n';
      return 1;
    }
  }

  /** Keeps what is written, up to a limit. */
  private static class Bounded extends ByteArrayOutputStream {
    private final int limit;
    volatile boolean isFull;

    Bounded(int limit) {
      this.limit = limit;
    }

    @Override public void write(int value) {
      write(new byte[] {(byte) value}, 0, 1);
    }

    @Override public void write(byte[] bytes, int offset, int length) {
      isFull |= size() + (long) length > limit;
      if (!isFull) {
        super.write(bytes, offset, length);
      }
    }
  }

  private static final class Capture extends Bounded {
    final Bounded errors = new Bounded(8192);
    volatile Throwable crash;
    private final String stem;
    private boolean isFinished;

    Capture(String stem, int limit) throws IOException {
      super(limit);
      this.stem = stem;
      Files.write(Paths.get(stem.concat(".out")), new byte[0]);
    }

    @Override public void write(byte[] bytes, int offset, int length) {
      super.write(bytes, offset, length);
      if (isFull) {
        // This ends a loop that prints, with no need of a new JVM.
        throw new Error("too much output");
      }
    }

    synchronized void finish(String end) {
      if (isFinished) {
        return;
      }
      isFinished = true;
      try (PrintStream out = new PrintStream(new BufferedOutputStream(new FileOutputStream(stem.concat(".out"))), false, "UTF-8")) {
        writeTo(out);
        if (crash != null && !isFull) {
          out.print(count == 0 || buf[count - 1] == '\n' ? "Exception in thread \"main\" " : "\nException in thread \"main\" ");
          crash.printStackTrace(out);
        } else if (!isFull && errors.toString("UTF-8").contains("HeadlessException")) {
          out.println();
          out.println("java.awt.HeadlessException");
        }
        if (end != null) {
          Files.write(Paths.get(stem.concat(".end")), end.getBytes(StandardCharsets.UTF_8));
        }
      } catch (IOException failed) {
        halt();
      }
    }
  }
}
