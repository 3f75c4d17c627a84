package tefball;

import java.lang.reflect.*;
import java.util.*;

/** Sets up a play on a student's PlayingField and runs it, as the course's own tests do. */
public final class PlayDriver {
  /** The first argument is the class name. Each later one is a call: a method name and its numbers, separated by commas. */
  public static void main(String[] args) throws Throwable {
    System.out.println("Welcome to Tefball - enjoy the game");
    Class<?> type = Class.forName(args[0], true, Thread.currentThread().getContextClassLoader());
    Object field = null;
    try {
      for (int i = 1; i < args.length; i++) {
        String[] words = args[i].split(",");
        Object result = call(type, field, words);
        if (words[0].equals("new")) {
          field = result;
        } else if (words[0].equals("playBall")) {
          System.out.println("Game ends with: ".concat(String.valueOf(result)));
        } else if (words[0].equals("checkIsValidGame") && Boolean.TRUE.equals(result)) {
          System.out.println("Game is properly set up - let's play!");
        } else if (words[0].equals("checkIsValidGame")) {
          System.out.println("The game has not been set up properly!");
          return;
        }
      }
    } catch (InvocationTargetException thrown) {
      throw thrown.getCause();
    }
  }

  private static Object call(Class<?> type, Object field, String[] words) throws ReflectiveOperationException {
    boolean isNew = words[0].equals("new");
    List<Executable> candidates = new ArrayList<>();
    Collections.addAll(candidates, isNew ? type.getDeclaredConstructors() : type.getDeclaredMethods());
    Collections.addAll(candidates, isNew ? type.getConstructors() : type.getMethods());
    for (Executable candidate : candidates) {
      boolean isIt = (isNew || candidate.getName().equals(words[0])) && !Modifier.isPrivate(candidate.getModifiers());
      Object[] values = isIt ? convert(words, candidate.getParameterTypes()) : null;
      if (values != null) {
        candidate.setAccessible(true);
        return isNew ? ((Constructor<?>) candidate).newInstance(values) : ((Method) candidate).invoke(field, values);
      }
    }
    List<String> numbers = Arrays.asList(words).subList(1, words.length);
    throw new NoSuchMethodException(String.format("PlayingField has no %s that takes %s", isNew ? "constructor" : words[0], numbers));
  }

  private static Object[] convert(String[] words, Class<?>[] types) {
    Object[] values = types.length == words.length - 1 ? new Object[types.length] : null;
    for (int i = 0; values != null && i < types.length; i++) {
      double number = Double.parseDouble(words[i + 1]);
      if (types[i] == double.class || types[i] == Double.class) {
        values[i] = number;
      } else if ((types[i] == int.class || types[i] == Integer.class) && number == (int) number) {
        values[i] = (int) number;
      } else {
        values = null;
      }
    }
    return values;
  }
}
