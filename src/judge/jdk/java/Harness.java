package tefball;

import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.ConcurrentLinkedQueue;

/**
 * Plays one solution's games one after another in a single JVM, which is much faster than starting one for each.
 * Every game gets its own streams, static fields and JVM-wide settings, so that no game can affect the next.
 *
 * <p>The tefball process sends one line for each game. It holds the limit on output in bytes, the main class and
 * its arguments, separated by spaces. The line "reload" says that the classes have changed.
 */
public final class Harness {
  /** The arguments are the solution's class path. */
  public static void main(String[] args) throws Exception {
    Watcher.harness = Thread.currentThread();
    Watcher.start();
    InputStream input = System.in;
    URL[] classPath = new URL[args.length];
    for (int i = 0; i < args.length; i++) {
      classPath[i] = new File(args[i]).toURI().toURL();
    }
    Loader loader = new Loader(classPath);
    Settings settings = new Settings();
    while (true) {
      final String[] words = readLine(input).split(" ");
      if (words[0].equals("reload")) {
        loader = new Loader(classPath);
      }
      if (words.length < 2) {
        // Skip any input that was sent to the previous game, which ended without reading it.
        continue;
      }
      PrintStream out = new PrintStream(new Limited(Integer.parseInt(words[0])), true, "UTF-8");
      Watcher.Keyboard keyboard = new Watcher.Keyboard(input, out);
      System.setOut(out);
      Watcher.watch(keyboard);

      final Loader used = loader;
      ThreadGroup group = new ThreadGroup("main");
      Thread main = new Thread(group, "main") {
        @Override public void run() {
          try {
            Class<?> type = Class.forName(words[1], true, getContextClassLoader());
            Method method = type.getMethod("main", String[].class);
            method.setAccessible(true);
            method.invoke(null, (Object) Arrays.copyOfRange(words, 2, words.length));
            used.hasReturned = true;
          } catch (ReflectiveOperationException failed) {
            getUncaughtExceptionHandler().uncaughtException(this, failed.getCause() == null ? failed : failed.getCause());
          }
        }
      };
      loader.hasReturned = false;
      main.setContextClassLoader(loader);
      Watcher.game = main;
      main.start();
      for (Thread live = main; live != null; live = liveThread(group)) {
        live.join();
      }
      if (group.activeCount() > 0) {
        // A thread that is still running would disturb the next game, so exit. tefball then starts a new JVM.
        System.exit(0);
      }
      settings.restore();
      if (!keyboard.isBetweenLines) {
        readLine(input);
      }
      if (!loader.isReusable()) {
        loader = new Loader(classPath);
      }
      Watcher.mark('X');
    }
  }

  private static String readLine(InputStream input) throws IOException {
    StringBuilder line = new StringBuilder();
    for (int value = input.read(); value != '\n'; value = input.read()) {
      if (value < 0) {
        Runtime.getRuntime().halt(0);
      }
      line.append((char) value);
    }
    return line.toString();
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

  /** The settings of the whole JVM that a program can change, as they were before the first game. */
  private static final class Settings {
    private final Properties properties = (Properties) System.getProperties().clone();
    private final Locale locale = Locale.getDefault();

    void restore() {
      System.setProperties((Properties) properties.clone());
      Locale.setDefault(locale);
      TimeZone.setDefault(null);
      Thread.setDefaultUncaughtExceptionHandler(null);
    }
  }

  /** Loading classes takes most of a short game's time, so the next game reuses them if they have no static state. */
  private static final class Loader extends URLClassLoader {
    private final Queue<Class<?>> unexamined = new ConcurrentLinkedQueue<>();
    volatile boolean hasReturned;

    Loader(URL[] classPath) {
      super(classPath);
    }

    @Override protected Class<?> findClass(String name) throws ClassNotFoundException {
      Class<?> type = super.findClass(name);
      unexamined.add(type);
      return type;
    }

    boolean isReusable() throws Exception {
      for (Class<?> type = unexamined.poll(); type != null; type = unexamined.poll()) {
        if (canRemember(type)) {
          return false;
        }
      }
      return hasReturned;
    }

    private boolean canRemember(Class<?> type) throws Exception {
      boolean isEnum = Enum.class.isAssignableFrom(type);
      for (Field field : type.getDeclaredFields()) {
        boolean outlivesAGame = Modifier.isStatic(field.getModifiers()) || isEnum;
        Class<?> held = field.getType();
        // Synthetic fields are the compiler's own tables of enum constants, which never change.
        boolean isConstant = Modifier.isFinal(field.getModifiers())
            && (held.isPrimitive() || held == String.class || held.isEnum() || field.isSynthetic());
        if (outlivesAGame && !isConstant) {
          return true;
        }
      }
      // A static initializer runs only once, and may print, or keep what it read in a final field.
      return !isEnum && !type.isSynthetic() && hasStaticInitializer(type);
    }

    private boolean hasStaticInitializer(Class<?> type) throws Exception {
      URI classFile = findResource(type.getName().replace('.', '/').concat(".class")).toURI();
      return new String(Files.readAllBytes(Paths.get(classFile)), "ISO-8859-1").contains("<clinit>");
    }
  }

  /** An output stream that throws when it passes its limit. That stops an endless printing loop, and the JVM can be kept. */
  private static final class Limited extends OutputStream {
    private long room;

    Limited(int limit) {
      room = limit;
    }

    @Override public void write(int value) throws IOException {
      write(new byte[] {(byte) value}, 0, 1);
    }

    @Override public void write(byte[] bytes, int offset, int length) throws IOException {
      if (room < 0) {
        throw new Error("too much output");
      }
      room -= length;
      Watcher.PIPE.write(bytes, offset, length);
    }
  }
}
