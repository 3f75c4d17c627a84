package tefball;

import java.io.*;

/**
 * Marks in a program's output where it reads a line, and what it writes to standard error. As an agent it
 * starts before the program, which the real launcher then runs as usual. A mark is the byte 255 and a letter.
 */
public final class Watcher {
  static final OutputStream PIPE = new FileOutputStream(FileDescriptor.out);

  public static void premain(String arguments) throws IOException {
    start();
    watch(new Keyboard(System.in, System.out));
  }

  /** Once no one reads the pipe, a mark fails and we halt, so that no program outlives our parent. */
  static void start() {
    mark('S');
    Thread lifeline = new Thread() {
      @Override public void run() {
        while (true) {
          try {
            Thread.sleep(500);
          } catch (InterruptedException byTheProgram) {
            // It goes on all the same.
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

  /** Gives a line at a time, as a terminal does, and asks our parent for each. */
  static final class Keyboard extends InputStream {
    /** Our parent's answer to a program that would read for ever. Throwing ends it with no need of a new JVM. */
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
