package tefball.locate;

import java.io.*;
import java.lang.reflect.*;
import java.nio.file.*;
import java.util.*;

/**
 * Starts a program that was compiled with many edits in it, and turns one of them on. switched_source.rs writes the
 * calls to this class into the student's code.
 */
public final class Switch {
  /** A program that goes round its loops this often without printing is taken to be stuck. */
  private static final int MOST_SILENT_LOOPS = 1_000_000;
  private static final BitSet ASKED = new BitSet();
  private static int edit, silentLoops;

  /**
   * The arguments are the number of the edit, the main class and its own arguments. With the number -1 no edit is on, and
   * the numbers that the program asked about are written to a file, which shows what code it ran.
   */
  public static void main(String[] args) throws Exception {
    edit = Integer.parseInt(args[0]);
    silentLoops = 0;
    ASKED.clear();
    PrintStream out = buffered(System.out);
    System.setOut(out);
    System.setErr(flushingBeforeEachWrite(System.err, out));
    System.setIn(flushingBeforeEachRead(System.in, out));
    try {
      start(Class.forName(args[1], true, Thread.currentThread().getContextClassLoader()), args);
    } catch (InvocationTargetException | LinkageError thrown) {
      if (!(thrown.getCause() instanceof Exit)) {
        // Most edits crash, and a whole stack trace would take longer to print than the game takes to play.
        System.err.println("Exception in thread \"main\" java.lang.Error\n\tat Switch.main(Switch.java:1)");
      }
    } finally {
      out.flush();
      if (edit < 0) {
        Files.write(Paths.get("../asked"), ASKED.toString().getBytes("UTF-8"));
      }
    }
  }

  /** Since Java 25, main need not be static or have a parameter. */
  private static void start(Class<?> type, String[] args) throws ReflectiveOperationException {
    Method main = Arrays.stream(type.getDeclaredMethods()).filter(method -> method.getName().equals("main"))
        .max(Comparator.comparing(Method::getParameterCount)).orElseThrow(NoSuchMethodException::new);
    main.setAccessible(true);
    Object instance = null;
    if (!Modifier.isStatic(main.getModifiers())) {
      Constructor<?> constructor = type.getDeclaredConstructor();
      constructor.setAccessible(true);
      instance = constructor.newInstance();
    }
    Object[] arguments = {Arrays.copyOfRange(args, 2, args.length)};
    main.invoke(instance, Arrays.copyOf(arguments, main.getParameterCount()));
  }

  public static boolean is(int number) {
    if (edit < 0) {
      ASKED.set(number);
    }
    return number == edit;
  }

  public static void loop() {
    if (++silentLoops > MOST_SILENT_LOOPS) {
      throw new Error("it loops for ever");
    }
  }

  /** Stands in for System.exit, so that the JVM can play the next game. */
  public static void exit(int status) {
    throw new Exit();
  }

  /** Turns a value into a statement, as the last part of a for loop's header must be. */
  public static void ignore(Object value) {}

  /** Many programs print one character at a time, which is slow. The methods below keep the order of all that happens. */
  private static PrintStream buffered(OutputStream real) throws IOException {
    return new PrintStream(new BufferedOutputStream(real) {
      @Override public synchronized void write(byte[] bytes, int offset, int length) throws IOException {
        silentLoops = 0;
        super.write(bytes, offset, length);
      }
    }, false, "UTF-8");
  }

  private static PrintStream flushingBeforeEachWrite(PrintStream real, PrintStream buffered) throws IOException {
    return new PrintStream(new FilterOutputStream(real) {
      @Override public void write(byte[] bytes, int offset, int length) {
        buffered.flush();
        real.write(bytes, offset, length);
      }
    }, true, "UTF-8");
  }

  private static InputStream flushingBeforeEachRead(InputStream real, PrintStream buffered) {
    return new FilterInputStream(real) {
      @Override public int read() throws IOException {
        buffered.flush();
        return super.read();
      }

      @Override public int read(byte[] into, int offset, int length) throws IOException {
        buffered.flush();
        return super.read(into, offset, length);
      }
    };
  }

  private static final class Exit extends Error {}
}
