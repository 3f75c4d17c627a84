package tefball.locate;

import com.sun.source.tree.*;
import java.util.*;
import java.util.regex.*;

/** Edits that put another constant in the place of one. */
final class LiteralEdits {
  private static final int MOST_SMALL_NUMBER = 20;
  private static final Pattern WORD = Pattern.compile("(?<![\\\\%\\p{L}])\\p{L}{3,}");

  static void add(Place place) {
    Object value = place.tree instanceof LiteralTree ? ((LiteralTree) place.tree).getValue() : null;
    if (value instanceof Boolean) {
      place.becomes(String.valueOf(!(Boolean) value), 1);
    } else if (value instanceof Integer) {
      editWholeNumber(place, (Integer) value);
    } else if (value instanceof Double) {
      double number = (Double) value;
      for (double other : new double[] {0, 0.5, 1, 2, 1e-9, number + 1, number - 1, -number, number * 10, number / 10}) {
        place.becomes(signed(place, String.valueOf(other + 0.0)), 2);
      }
    } else if (value instanceof Character) {
      place.program.characters.forEach(other -> place.becomes(other, 2));
      editOneCharacter(place, (Character) value, "'");
    } else if (value instanceof String && !place.text().startsWith("\"\"\"")) {
      editString(place, (String) value);
    }
  }

  /** A minus sign straight after another one would make `--`. */
  private static String signed(Place place, String number) {
    return number.startsWith("-") && place.source.text.charAt(place.source.start(place.tree) - 1) == '-' ? " " + number : number;
  }

  private static void editWholeNumber(Place place, int number) {
    for (int other : new int[] {number + 1, number - 1, 0, 1, -number}) {
      place.becomes(signed(place, String.valueOf(other)), 1);
    }
    place.program.wholeNumbers.forEach(other -> place.becomes(signed(place, other), 3));
    for (int other = 0; other <= MOST_SMALL_NUMBER; other++) {
      place.becomes(String.valueOf(other), number > 2 ? 4 : 6);
    }
    place.becomes(signed(place, String.valueOf(number / 10)), 3);
  }

  private static void editOneCharacter(Place place, char character, String quote) {
    for (char other = ' '; other <= '~'; other++) {
      boolean isTheOtherCase = Character.toUpperCase(other) == Character.toUpperCase(character);
      boolean isAlike = Character.getType(other) == Character.getType(character) || Character.isUpperCase(other);
      if ("\\'\"".indexOf(other) < 0) {
        place.becomes(quote + other + quote, isTheOtherCase ? 2 : isAlike || !Character.isLetterOrDigit(other) ? 5 : 8);
      }
    }
  }

  private static void editString(Place place, String string) {
    String text = place.text(), inner = text.substring(1, text.length() - 1);
    if (string.length() <= 1) {
      editOneCharacter(place, (string + " ").charAt(0), "\"");
    }
    for (String other : Arrays.asList("", " ", inner.trim(), inner + " ", " " + inner, inner + "\\n", "\\n" + inner,
        inner.replace("\\n", ""), inner.replace("%n", ""))) {
      place.becomes("\"" + other + "\"", string.length() <= 2 ? 3 : 6);
    }
    // What was meant is most likely in the lines around. But if this string is a copy of another, a word may be left over.
    long line = place.source.lineOf(place.source.start(place.tree));
    boolean isACopy = place.source.text.indexOf(text) != place.source.text.lastIndexOf(text);
    for (String other : place.program.strings) {
      int at = place.source.text.indexOf(other);
      boolean isNear = at >= 0 && Math.abs(place.source.lineOf(at) - line) <= 8;
      if (isNear || other.length() <= 3 && text.length() <= 3) {
        place.becomes(other, 4);
      }
      if (isNear || isACopy) {
        replaceAWord(place, other, isACopy ? 5 : 9);
      }
    }
    place.program.classes.forEach(type -> replaceAWord(place, type.getSimpleName().toString(), isACopy ? 5 : 9));
  }

  /** The new word is written in the letter case of the old one. */
  private static void replaceAWord(Place place, String words, int cost) {
    String text = place.text();
    for (Matcher word = WORD.matcher(words); word.find(); ) {
      String upper = word.group().toUpperCase(Locale.ROOT), lower = word.group().toLowerCase(Locale.ROOT);
      for (Matcher own = WORD.matcher(text); own.find(); ) {
        int capitals = Character.isLowerCase(own.group().charAt(0)) ? 0 : Character.isLowerCase(own.group().charAt(1)) ? 1 : upper.length();
        String other = upper.substring(0, capitals) + lower.substring(capitals);
        place.becomes(text.substring(0, own.start()) + other + text.substring(own.end()), cost);
      }
    }
  }
}
