import java.io.*;
import java.net.*;
import java.nio.charset.StandardCharsets;
import java.util.*;
import javax.tools.*;

/**
 * A compile server. It keeps running between solutions, so that marking many students starts javac only once.
 *
 * <p>A request is one line of words with tabs between them. The answer is some text, then a NUL byte and a word that says
 * how it went. When it has started, the server first sends the answer "ready".
 *
 * <p>All of our Java must run on Java 8.
 */
public final class Compiler {
  private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();

  public static void main(String[] args) throws Exception {
    BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    PrintStream answers = new PrintStream(new FileOutputStream(FileDescriptor.out), true, "UTF-8");
    // On Java 8, only javac's own class loader has the classes of its syntax tree.
    ClassLoader tools = new URLClassLoader(new URL[] {new File(".").toURI().resolve("classes/").toURL()},
        JAVAC.getClass().getClassLoader());
    answers.println("\0ready");
    for (String request = requests.readLine(); request != null; request = requests.readLine()) {
      List<String> words = Arrays.asList(request.split("\t"));
      if (words.get(0).equals("compile")) {
        String outcome = compile(words.get(1), words.get(2), words.get(3), words.subList(4, words.size()), answers);
        answers.println("\0" + outcome);
      } else {
        Object answer = tools.loadClass(words.get(0)).getMethod("run", List.class).invoke(null, words.subList(1, words.size()));
        answers.println(answer + "\0done");
      }
    }
  }

  /** Prints javac's errors, and returns the word for the answer. */
  private static String compile(String classes, String library, String moreOptions, List<String> paths, PrintStream answers)
      throws IOException {
    List<String> options = new ArrayList<>(Arrays.asList("-g", "-nowarn", "-proc:none", "-Xprefer:source"));
    Collections.addAll(options, moreOptions.split(" "));
    DiagnosticCollector<JavaFileObject> said = new DiagnosticCollector<>();
    boolean compiled;
    // Each request gets a new file manager. On Java 8 a reused one keeps its first folders, and would compile
    // one student's solution against another's classes.
    try (StandardJavaFileManager files = JAVAC.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8)) {
      // Java 8 ignores the option -d once any location has been set in this way.
      files.setLocation(StandardLocation.CLASS_OUTPUT, Arrays.asList(new File(classes)));
      // javac finds sources on the class path too. On the source path, a module-info.java would make them a module.
      files.setLocation(StandardLocation.CLASS_PATH, Arrays.asList(new File(classes), new File(library)));
      Iterable<? extends JavaFileObject> sources = files.getJavaFileObjectsFromStrings(paths);
      compiled = JAVAC.getTask(new OutputStreamWriter(answers, "UTF-8"), files, said, options, null, sources).call();
    }

    boolean isTheSourcesFault = false;
    for (Diagnostic<? extends JavaFileObject> error : said.getDiagnostics()) {
      if (error.getKind() == Diagnostic.Kind.ERROR) {
        isTheSourcesFault |= error.getSource() != null && !error.getCode().contains("cant.write");
        answers.println(error);
      }
    }
    return compiled ? "done" : isTheSourcesFault ? "refused" : "failed";
  }
}
