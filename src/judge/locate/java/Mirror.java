package tefball.locate;

import java.util.*;
import java.util.regex.*;

/** Code about a grid is often written twice, once for each axis. This turns the one into the other. */
final class Mirror {
  private static final String[][] PAIRS = {
      {"row", "col"}, {"row", "column"}, {"rows", "cols"}, {"rows", "columns"}, {"height", "width"}, {"y", "x"}, {"r", "c"},
      {"h", "w"}, {"i", "j"}};
  private static final Pattern NAME = Pattern.compile("[\\p{L}_][\\p{L}\\d_]*");
  private final Set<String> names = new HashSet<>();
  private final Map<String, String> known = new HashMap<>();

  Mirror(List<Source> sources) {
    for (Source source : sources) {
      for (Matcher name = NAME.matcher(source.text); name.find(); ) {
        names.add(name.group());
      }
    }
  }

  /** Each name is replaced by that of the other axis, if the program has such a name. */
  String of(String code) {
    StringBuffer mirrored = new StringBuffer();
    Matcher name = NAME.matcher(code);
    while (name.find()) {
      name.appendReplacement(mirrored, known.computeIfAbsent(name.group(), this::ofName));
    }
    return name.appendTail(mirrored).toString();
  }

  private String ofName(String name) {
    for (String[] pair : PAIRS) {
      for (int side = 0; side < 2; side++) {
        String from = pair[side], to = pair[1 - side];
        // The word may be all of the name, its start, its end as in `dx`, or a later part as in `newRow`.
        for (String other : Arrays.asList(name.replaceFirst("^" + from + "(?![a-z])", to), name.replaceFirst("^(.)" + from + "$", "$1" + to),
            name.replaceFirst(capitalised(from) + "(?![a-z])", capitalised(to)),
            name.replaceFirst("(?<![A-Z])" + from.toUpperCase(Locale.ROOT) + "(?![A-Za-z])", to.toUpperCase(Locale.ROOT)))) {
          if (!other.equals(name) && names.contains(other)) {
            return other;
          }
        }
      }
    }
    return name;
  }

  private static String capitalised(String word) {
    return Character.toUpperCase(word.charAt(0)) + word.substring(1);
  }
}
