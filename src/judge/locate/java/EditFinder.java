package tefball.locate;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.*;
import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.*;
import javax.tools.*;

/** Lists the small edits that could be made to a program. It runs in the compiler's JVM, and edit_list.rs reads its answer. */
public final class EditFinder {
  public static String run(List<String> paths) throws IOException {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    try (StandardJavaFileManager files = javac.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8)) {
      files.setLocation(StandardLocation.CLASS_PATH, Collections.<File>emptyList());
      // javac keeps the end of each piece of code only if something listens to its messages.
      JavacTask task = (JavacTask) javac.getTask(new StringWriter(), files, message -> {}, Arrays.asList("-proc:none"),
          null, files.getJavaFileObjectsFromStrings(paths));
      List<Source> sources = new ArrayList<>();
      for (CompilationUnitTree unit : task.parse()) {
        sources.add(new Source(unit, Trees.instance(task)));
      }
      task.analyze();

      Program program = new Program(task, sources);
      StringBuilder answer = new StringBuilder();
      for (Source source : sources) {
        EditList edits = new EditList(source);
        new FileScanner(program, source, edits).scan(source.unit, null);
        edits.writeTo(answer);
      }
      return answer.toString();
    }
  }
}
