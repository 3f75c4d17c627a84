package tefball.recorder;

import java.io.*;
import java.lang.reflect.*;
import java.util.concurrent.*;

/**
 * Runs a test's main method, and sends each call on a PlayingField to the tefball process as one line. That process
 * plays the game and sends back the results, so the rules are not written a second time in Java.
 */
public final class Recorder {
  private static final PrintStream PARENT = System.out;
  private static final BlockingQueue<String> ANSWERS = new LinkedBlockingQueue<>();
  private static int fields;

  public static void main(String[] args) throws Exception {
    final BufferedReader parent = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
    Thread listener = new Thread() {
      @Override public void run() {
        try {
          for (String line = parent.readLine(); line != null; line = parent.readLine()) {
            ANSWERS.add(line);
          }
        } catch (IOException ended) {
          // An error on the pipe also means that the tefball process has exited.
        }
        Runtime.getRuntime().halt(0);
      }
    };
    listener.setDaemon(true);
    listener.start();
    Runtime.getRuntime().addShutdownHook(new Thread() {
      @Override public void run() {
        PARENT.println("end");
      }
    });
    System.setIn(new ByteArrayInputStream(new byte[0]));
    System.setOut(new PrintStream(new OutputStream() {
      @Override public void write(int value) {}
    }));
    System.setErr(System.out);
    try {
      start(Class.forName(args[0]));
    } catch (Throwable thrown) {
      Throwable cause = thrown.getCause() == null ? thrown : thrown.getCause();
      PARENT.println("crash ".concat(String.valueOf(cause).replace('\n', ' ')));
    }
  }

  /** Newer versions of Java allow a main method that is not static, or that has no parameter. */
  private static void start(Class<?> test) throws ReflectiveOperationException {
    Method main;
    try {
      main = test.getDeclaredMethod("main", String[].class);
    } catch (NoSuchMethodException none) {
      main = test.getDeclaredMethod("main");
    }
    main.setAccessible(true);
    Object self = null;
    if (!Modifier.isStatic(main.getModifiers())) {
      Constructor<?> constructor = test.getDeclaredConstructor();
      constructor.setAccessible(true);
      self = constructor.newInstance();
    }
    main.invoke(self, main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
  }

  /** Reports that a PlayingField was made, and returns the number by which later calls refer to it. */
  public static synchronized int begin(int players, int width, int height) {
    tell("new", fields, players, width, height);
    return fields++;
  }

  /** Sends one line with the method's name, the field's number, the caller's method and line, and each argument's exact bits. */
  public static synchronized void tell(String call, int field, double... numbers) {
    StackTraceElement caller = null;
    for (StackTraceElement frame : new Throwable().getStackTrace()) {
      if (caller == null && !frame.getClassName().endsWith("PlayingField") && !frame.getClassName().equals(Recorder.class.getName())) {
        caller = frame;
      }
    }
    StringBuilder line = new StringBuilder(call).append(' ').append(field);
    line.append(' ').append(caller.getMethodName()).append(' ').append(caller.getLineNumber());
    for (double number : numbers) {
      line.append(' ').append(Long.toHexString(Double.doubleToRawLongBits(number)));
    }
    PARENT.println(line);
  }

  public static synchronized String ask(String call, int field) {
    tell(call, field);
    try {
      return ANSWERS.take();
    } catch (InterruptedException stopped) {
      throw new IllegalStateException(stopped);
    }
  }
}
