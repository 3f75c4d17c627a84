import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.*;
import javax.tools.*;

/**
 * A compile server. It keeps running between solutions, so that marking many students starts javac only once.
 *
 * <p>A request is one line with the output folder, a folder of other sources and the files, separated by tabs. The answer is
 * javac's messages, then a NUL byte and a word that says whether it compiled. All of our Java must run on Java 8.
 */
public final class Compiler {
  private static final int MOST_ERRORS = 10;

  public static void main(String[] args) throws IOException {
    BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    PrintStream answers = new PrintStream(new FileOutputStream(FileDescriptor.out), true, "UTF-8");
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    for (String request = requests.readLine(); request != null; request = requests.readLine()) {
      List<String> words = Arrays.asList(request.split("\t"));
      String classes = words.get(0);
      List<String> options = Arrays.asList("-g", "-nowarn", "-proc:none", "-Xprefer:source", "-d", classes);
      DiagnosticCollector<JavaFileObject> said = new DiagnosticCollector<>();
      boolean compiled;
      // Each request gets a new file manager. On Java 8 a reused one keeps its first folders, and would compile
      // one student's solution against another's classes.
      try (StandardJavaFileManager files = javac.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8)) {
        // javac finds sources on the class path too. On the source path, a module-info.java would make them a module.
        files.setLocation(StandardLocation.CLASS_PATH, Arrays.asList(new File(classes), new File(words.get(1))));
        Iterable<? extends JavaFileObject> sources = files.getJavaFileObjectsFromStrings(words.subList(2, words.size()));
        compiled = javac.getTask(new OutputStreamWriter(answers, "UTF-8"), files, said, options, null, sources).call();
      }

      int errors = 0;
      boolean isTheSourcesFault = false;
      for (Diagnostic<? extends JavaFileObject> error : said.getDiagnostics()) {
        if (error.getKind() == Diagnostic.Kind.ERROR && errors++ < MOST_ERRORS) {
          isTheSourcesFault |= error.getSource() != null && !error.getCode().contains("cant.write");
          answers.println(error);
        }
      }
      answers.println(compiled ? "\0compiled" : isTheSourcesFault ? "\0refused" : "\0failed");
    }
  }
}
