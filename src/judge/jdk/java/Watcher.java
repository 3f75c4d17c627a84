package tefball;

import java.io.*;

/**
 * Adds marks to a program's output that show when it reads a line and what it writes to standard error. A mark is the
 * byte 255 and a letter. This class is a Java agent, so it starts first, and the java command then runs the program as usual.
 */
public final class Watcher {
  static final OutputStream PIPE = new FileOutputStream(FileDescriptor.out);

  public static void premain(String arguments) throws IOException {
    start();
    watch(new Keyboard(System.in, System.out));
  }

  /** If the tefball process has exited, writing a mark fails and the JVM halts, so that no student's program is left running. */
  static void start() {
    mark('S');
    Thread lifeline = new Thread() {
      @Override public void run() {
        while (true) {
          try {
            Thread.sleep(500);
          } catch (InterruptedException byTheProgram) {
            // Being interrupted must not stop the checks.
          }
          mark('.');
        }
      }
    };
    lifeline.setDaemon(true);
    lifeline.start();
  }

  static void watch(final Keyboard keyboard) throws IOException {
    System.setIn(keyboard);
    System.setErr(new PrintStream(new OutputStream() {
      @Override public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
      }

      @Override public void write(byte[] bytes, int offset, int length) throws IOException {
        synchronized (keyboard.out) {
          keyboard.out.flush();
          mark('E');
          PIPE.write(bytes, offset, length);
          mark('e');
        }
      }
    }, true, "UTF-8"));
  }

  static void mark(char letter) {
    try {
      PIPE.write(new byte[] {(byte) 255, (byte) letter});
    } catch (IOException closed) {
      Runtime.getRuntime().halt(1);
    }
  }

  /** Standard input that asks the tefball process for one line at a time, as if a user were typing. */
  static final class Keyboard extends InputStream {
    /** The answer that tefball sends to a program that never stops reading. It makes the read throw, which ends the game and keeps the JVM. */
    private static final int GIVE_UP = 4;
    final PrintStream out;
    private final InputStream real;
    private boolean isClosed;
    boolean isBetweenLines = true;

    Keyboard(InputStream real, PrintStream out) {
      this.real = real;
      this.out = out;
    }

    @Override public int read() throws IOException {
      if (isClosed) {
        throw new IOException("Stream closed");
      }
      if (isBetweenLines) {
        out.flush();
        Watcher.mark('R');
      }
      int value = real.read();
      if (value == GIVE_UP) {
        throw new Error("it reads for ever");
      }
      isBetweenLines = value == '\n' || value < 0;
      return value;
    }

    @Override public int read(byte[] into, int offset, int length) throws IOException {
      int count = 0;
      while (count < length && (count == 0 || !isBetweenLines)) {
        int value = read();
        if (value < 0) {
          return count == 0 ? -1 : count;
        }
        into[offset + count++] = (byte) value;
      }
      return count;
    }

    @Override public int available() throws IOException {
      return isBetweenLines ? 0 : real.available();
    }

    @Override public void close() {
      isClosed = true;
    }
  }
}
