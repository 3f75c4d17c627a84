package tefball;

import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.util.*;
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * The quick path: starts one main after another in one JVM, each with streams and static fields of its own.
 * What it shows counts only once the real launcher has shown the same.
 *
 * <p>A request is a line: the most bytes to print, the class and its arguments, with spaces between.
 */
public final class Harness {
  /** The arguments are the solution's class path. */
  public static void main(String[] args) throws Exception {
    Watcher.start();
    InputStream input = System.in;
    URL[] classPath = new URL[args.length];
    for (int i = 0; i < args.length; i++) {
      classPath[i] = new File(args[i]).toURI().toURL();
    }
    Loader loader = new Loader(classPath);
    while (true) {
      final String[] words = readLine(input).split(" ");
      if (words.length < 2) {
        // An answer that the last program left unread.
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
      main.start();
      for (Thread live = main; live != null; live = liveThread(group)) {
        live.join();
      }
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

  /** Loading is most of a short game's time, so the next game reuses classes that have no mutable static state. */
  private static final class Loader extends URLClassLoader {
    private final List<Class<?>> loaded = new CopyOnWriteArrayList<>();
    volatile boolean hasReturned;

    Loader(URL[] classPath) {
      super(classPath);
    }

    @Override protected Class<?> findClass(String name) throws ClassNotFoundException {
      Class<?> type = super.findClass(name);
      loaded.add(type);
      return type;
    }

    boolean isReusable() {
      for (Class<?> type : loaded) {
        for (Field field : type.getDeclaredFields()) {
          boolean outlivesAGame = Modifier.isStatic(field.getModifiers()) || Enum.class.isAssignableFrom(type);
          Class<?> held = field.getType();
          // The synthetic ones are javac's tables of an enum's constants.
          boolean isConstant = Modifier.isFinal(field.getModifiers())
              && (held.isPrimitive() || held == String.class || held.isEnum() || field.isSynthetic());
          if (outlivesAGame && !isConstant) {
            return false;
          }
        }
      }
      return hasReturned;
    }
  }

  /** Past its limit it throws, which ends a loop that prints with no need of a new JVM. */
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
