package tefball;

import java.io.*;
import java.nio.charset.StandardCharsets;

/**
 * Adds marks to a program's output that show when it reads a line, what it writes to standard error, and where it
 * is. A mark is the byte 255 and a letter. This class is a Java agent, so it starts first, and the java command then runs
 * the program as usual.
 */
public final class Watcher {
  static final OutputStream PIPE = new FileOutputStream(FileDescriptor.out);

  private static final byte MARK = (byte) 255;
  /** A write to a pipe is never split if it is short, so no output can land inside a stack. */
  private static final int MOST_STACK_CHARACTERS = 3000;
  /** The thread that plays the game, and the one that waits for it if this JVM is the harness. */
  static volatile Thread game, harness;
  private static int idleChecks;

  public static void premain(String arguments) throws IOException {
    game = Thread.currentThread();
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
            Thread.sleep(100);
          } catch (InterruptedException byTheProgram) {
            // Being interrupted must not stop the checks.
          }
          reportTheStack();
          checkForOpenWindows();
        }
      }
    };
    lifeline.setDaemon(true);
    lifeline.start();
  }

  /** Sends the game's stack between the marks K and k, a line for each frame, the outermost first. */
  private static void reportTheStack() {
    Thread thread = game;
    StackTraceElement[] frames = thread == null ? new StackTraceElement[0] : thread.getStackTrace();
    StringBuilder text = new StringBuilder();
    for (int i = frames.length - 1; i >= 0 && text.length() < MOST_STACK_CHARACTERS; i--) {
      text.append(frames[i].getClassName()).append('.').append(frames[i].getMethodName());
      text.append('(').append(frames[i].getFileName()).append(':').append(frames[i].getLineNumber()).append(")\n");
    }
    byte[] bytes = "  ".concat(text.toString()).concat("  ").getBytes(StandardCharsets.UTF_8);
    bytes[0] = bytes[bytes.length - 2] = MARK;
    bytes[1] = 'K';
    bytes[bytes.length - 1] = 'k';
    send(bytes);
  }

  /**
   * A program with a window goes on running after its game is over, until someone closes the window. So we end it once
   * nothing else is left to run. A Swing timer may still have turns to play; then we only send the mark W.
   */
  private static void checkForOpenWindows() {
    ThreadGroup all = Thread.currentThread().getThreadGroup();
    Thread[] threads = new Thread[256];
    boolean hasWindows = false, hasATimer = false, isBusy = false;
    for (int i = (all.getParent() == null ? all : all.getParent()).enumerate(threads) - 1; i >= 0; i--) {
      String name = threads[i].getName();
      if (name.startsWith("AWT-EventQueue")) {
        hasWindows = true;
        isBusy |= !isWaitingForAnEvent(threads[i]);
      } else if (name.equals("TimerQueue")) {
        hasATimer = true;
      } else if (!threads[i].isDaemon() && threads[i] != harness) {
        isBusy |= !name.equals("DestroyJavaVM") && !name.equals("AWT-Shutdown");
      } else {
        isBusy |= name.startsWith("SwingWorker") && threads[i].getState() != Thread.State.WAITING;
      }
    }
    idleChecks = hasWindows && !isBusy ? idleChecks + 1 : 0;
    if (idleChecks >= 2 && hasATimer) {
      mark('W');
    } else if (idleChecks >= 2) {
      System.out.flush();
      Runtime.getRuntime().halt(0);
    }
  }

  /** A dialog also waits for events, but with the program's own code beneath it. We then show that stack. */
  private static boolean isWaitingForAnEvent(Thread events) {
    boolean isWaiting = false;
    for (StackTraceElement frame : events.getStackTrace()) {
      isWaiting |= frame.getMethodName().equals("getNextEvent");
      if (frame.getClassName().equals("java.awt.Dialog")) {
        game = events;
        return false;
      }
    }
    return isWaiting;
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
    send(new byte[] {MARK, (byte) letter});
  }

  private static void send(byte[] bytes) {
    try {
      PIPE.write(bytes);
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
