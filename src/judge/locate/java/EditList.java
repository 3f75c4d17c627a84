package tefball.locate;

import com.sun.source.tree.Tree;
import java.util.*;

/**
 * One file's edits, and its sites. A site is a statement or an expression that can be replaced by a choice between
 * edited copies of it.
 *
 * <p>An edit's cost runs from 0, for the undoing of a very common slip, to about 10. Cheap edits are tried first.
 */
final class EditList {
  /** Only cheap edits are also made at several places of a line at once. */
  private static final int MOST_COST_TO_REPEAT = 3;
  private final Source source;
  private final StringBuilder sites = new StringBuilder();
  final List<Edit> all = new ArrayList<>();

  static final class Edit {
    int start, end, cost;
    String text;
    /** What it does, in a form that is equal for the same change at another place. */
    String from, to;
  }

  EditList(Source source) {
    this.source = source;
  }

  void addSite(String kind, int start, int end, boolean runsOnce, String cast) {
    sites.append(String.join("\t", kind, range(start, end), String.valueOf(runsOnce), cast)).append('\n');
  }

  void addLoop(int startOfBody, int endOfBody) {
    sites.append("loop\t").append(range(startOfBody, endOfBody)).append('\n');
  }

  Edit replace(int start, int end, String text, int cost) {
    Edit edit = new Edit();
    edit.start = start;
    edit.end = end;
    edit.cost = cost;
    edit.text = edit.to = text;
    edit.from = source.text.substring(start, end);
    if (!edit.from.equals(text)) {
      all.add(edit);
    }
    return edit;
  }

  void replace(Tree tree, String text, int cost) {
    replace(source.start(tree), source.end(tree), text, cost);
  }

  void insert(int at, String text, int cost) {
    replace(at, at, text, cost);
  }

  /** Replaces a piece of code by a pattern, in which $ stands for the text of a part of it. */
  void rewrite(Tree tree, String pattern, String part, int cost) {
    Edit edit = replace(source.start(tree), source.end(tree), pattern.replace("$", part), cost);
    edit.from = tree.getKind().name();
    edit.to = pattern;
  }

  void swap(Tree first, Tree second, int cost) {
    String between = source.text.substring(source.end(first), source.start(second));
    replace(source.start(first), source.end(second), source.textOf(second) + between + source.textOf(first), cost);
  }

  /** Replaces the first match of a word or an operator between two offsets, if there is one. */
  void replaceToken(int from, int to, String token, String text, int cost) {
    int at = source.text.indexOf(token, from);
    if (at >= 0 && at + token.length() <= to) {
      replace(at, at + token.length(), text, cost);
    }
  }

  /** The text between two offsets, with these edits made. One that overlaps an earlier one is left out. */
  String applied(List<Edit> edits, int start, int end) {
    StringBuilder text = new StringBuilder();
    int done = start;
    for (Edit edit : edits) {
      if (edit.start >= done) {
        text.append(source.text, done, edit.start).append(edit.text);
        done = edit.end;
      }
    }
    return text.append(source.text, done, end).toString();
  }

  /** A slip is often made twice in one line, as a cast of both coordinates is. Two names may also have changed places. */
  private void addRepeats() {
    Map<List<Object>, List<Edit>> alike = new LinkedHashMap<>();
    for (Edit edit : all) {
      if (edit.cost <= MOST_COST_TO_REPEAT && edit.end > edit.start) {
        long line = source.lineOf(edit.start);
        alike.computeIfAbsent(Arrays.asList(line, edit.from, edit.to), key -> new ArrayList<>()).add(edit);
      }
    }
    alike.forEach((key, edits) -> {
      addTogether(edits);
      List<Edit> opposites = alike.get(Arrays.asList(key.get(0), key.get(2), key.get(1)));
      if (opposites != null) {
        List<Edit> both = new ArrayList<>(edits);
        both.addAll(opposites);
        addTogether(both);
      }
    });
  }

  private void addTogether(List<Edit> edits) {
    edits.sort(Comparator.comparing(edit -> edit.start));
    int start = edits.get(0).start, end = edits.stream().mapToInt(edit -> edit.end).max().getAsInt();
    if (edits.size() > 1) {
      replace(start, end, applied(edits, start, end), edits.get(0).cost + 1);
    }
  }

  void writeTo(StringBuilder answer) {
    addRepeats();
    answer.append("file\n").append(sites);
    for (Edit edit : all) {
      // We show one line with its edit, so an edit may not span two. A NUL would end the answer.
      boolean isInOneLine = source.lineOf(edit.start) == source.lineOf(edit.end) && edit.text.indexOf('\n') < 0;
      if (isInOneLine && edit.text.indexOf('\0') < 0) {
        answer.append("edit\t").append(range(edit.start, edit.end)).append('\t').append(edit.cost).append('\t');
        answer.append(edit.text).append('\n');
      }
    }
  }

  private String range(int start, int end) {
    return source.byteOffset(start) + "\t" + source.byteOffset(end);
  }
}
