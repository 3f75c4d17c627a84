package tefball.locate;

import com.sun.source.tree.*;
import java.util.*;
import java.util.regex.*;
import javax.lang.model.element.*;
import javax.lang.model.type.*;

/** Edits to calls: another method or class, swapped arguments, or no call at all. */
final class CallEdits {
  /** An edited program is run. So we bring in no method that could reach outside it, as File.delete could for File.exists. */
  private static final Pattern HARMLESS_CLASSES = Pattern.compile(
      "java\\.lang\\.(Math|String|StringBuilder|StringBuffer|Character|Integer|Double)|java\\.util\\.\\w+|java\\.io\\.PrintStream");

  static void add(Place place) {
    List<? extends Tree> arguments = argumentsOf(place.tree);
    for (int first = 0; first < arguments.size(); first++) {
      for (int second = first + 1; second < arguments.size(); second++) {
        if (place.program.fits(place.typeOf(arguments.get(first)), place.typeOf(arguments.get(second)))) {
          swapArguments(place, arguments, first, second);
        }
      }
    }
    if (place.tree instanceof MethodInvocationTree && !FileScanner.callsAConstructor(place.parent)) {
      replaceTheMethod(place, (MethodInvocationTree) place.tree);
      removeTheCall(place, (MethodInvocationTree) place.tree);
    } else if (place.tree instanceof NewClassTree) {
      replaceTheClass(place, ((NewClassTree) place.tree).getIdentifier());
      replaceTheCollection(place, ((NewClassTree) place.tree).getIdentifier());
    } else if (place.tree instanceof InstanceOfTree) {
      replaceTheClass(place, ((InstanceOfTree) place.tree).getType());
    }
  }

  /** The sizes of a new array count as its arguments. */
  static List<? extends Tree> argumentsOf(Tree tree) {
    return tree instanceof MethodInvocationTree ? ((MethodInvocationTree) tree).getArguments()
        : tree instanceof NewClassTree ? ((NewClassTree) tree).getArguments()
        : tree instanceof NewArrayTree ? ((NewArrayTree) tree).getDimensions() : Collections.emptyList();
  }

  private static void swapArguments(Place place, List<? extends Tree> arguments, int first, int second) {
    if (!arguments.stream().allMatch(place.source::has)) {
      return;
    }
    place.edits.swap(arguments.get(first), arguments.get(second), second == first + 1 ? 1 : 3);
    if (second >= first + 2 && second + 1 < arguments.size()) {
      // Two pairs, such as the coordinates of two points, may have changed places.
      int[] at = {place.source.start(arguments.get(first)), place.source.end(arguments.get(first + 1)),
          place.source.start(arguments.get(second)), place.source.end(arguments.get(second + 1))};
      String text = place.source.text;
      place.edits.replace(at[0], at[3], text.substring(at[2], at[3]) + text.substring(at[1], at[2]) + text.substring(at[0], at[1]), 3);
    }
  }

  private static void replaceTheMethod(Place place, MethodInvocationTree call) {
    Tree select = call.getMethodSelect();
    Element called = place.elementOf(select);
    Tree receiver = select instanceof MemberSelectTree ? ((MemberSelectTree) select).getExpression() : null;
    if (called == null || !place.source.has(select)) {
      return;
    }
    String name = called.getSimpleName().toString();
    int end = place.source.end(select), start = end - name.length();
    boolean needsStatic = receiver != null && place.elementOf(receiver) instanceof TypeElement;
    TypeMirror type = place.typeOf(call);
    for (Scope.Member other : receiver == null ? place.scope.methods : place.scope.membersOf(place.typeOf(receiver))) {
      boolean givesAsMuch = place.parent instanceof ExpressionStatementTree || place.program.fits(other.result, type)
          || (Program.isNumber(other.result) && Program.isNumber(type));
      if (!givesAsMuch || (needsStatic && !other.has(Modifier.STATIC))) {
        continue;
      }
      Element owner = other.element.getEnclosingElement();
      boolean isTheProgramsOwn = place.program.classes.contains(owner);
      if (!isTheProgramsOwn && !HARMLESS_CLASSES.matcher(owner.toString()).matches()) {
        continue;
      }
      boolean isLikely = isTheProgramsOwn || areAlike(name, other.name);
      if (takes(place, other, call.getArguments())) {
        place.edits.replace(start, end, other.name, isLikely ? 1 : 4);
      } else if (other.parameters == null && call.getArguments().isEmpty() && isLikely) {
        place.edits.replace(start, place.source.end(call), other.name, 2);
      }
    }
  }

  private static boolean takes(Place place, Scope.Member method, List<? extends Tree> arguments) {
    boolean fits = method.takes(arguments.size());
    for (int i = 0; fits && i < arguments.size(); i++) {
      fits = place.program.fits(place.typeOf(arguments.get(i)), place.program.types.erasure(method.parameters.get(i)));
    }
    return fits;
  }

  /** The library has many methods of one shape. Those that people mix up have much the same name, or are these. */
  private static boolean areAlike(String one, String other) {
    String both = one + " " + other;
    return one.regionMatches(0, other, 0, 4) || one.regionMatches(one.length() - 4, other, other.length() - 4, 4)
        || both.matches("((round|floor|ceil|rint) ?){2}|((min|max) ?){2}");
  }

  private static void removeTheCall(Place place, MethodInvocationTree call) {
    List<Tree> parts = new ArrayList<>(call.getArguments());
    if (call.getMethodSelect() instanceof MemberSelectTree) {
      parts.add(((MemberSelectTree) call.getMethodSelect()).getExpression());
    }
    TypeMirror type = place.typeOf(call);
    for (Tree part : place.parent instanceof ExpressionStatementTree ? Collections.<Tree>emptyList() : parts) {
      boolean fits = place.program.fits(place.typeOf(part), type) || (Program.isNumber(type) && Program.isNumber(place.typeOf(part)));
      if (fits && !(place.elementOf(part) instanceof TypeElement)) {
        place.edits.rewrite(call, "$", place.source.operand(part), 3);
      }
    }
  }

  /** Each kind of map or set goes through its contents in another order. */
  private static void replaceTheCollection(Place place, Tree type) {
    Tree name = type instanceof ParameterizedTypeTree ? ((ParameterizedTypeTree) type).getType() : type;
    Matcher kind = Pattern.compile(".*(Hash|Tree)(Map|Set)").matcher(name.toString());
    if (place.source.has(name) && kind.matches()) {
      Arrays.asList("Tree", "LinkedHash").forEach(order -> place.edits.replace(name, "java.util." + order + kind.group(2), 2));
    }
  }

  /** The other class has the same superclass. */
  private static void replaceTheClass(Place place, Tree name) {
    Element own = place.source.has(name) ? place.elementOf(name) : null;
    for (TypeElement other : place.program.classes) {
      if (place.program.classes.contains(own) && other.getKind() == ElementKind.CLASS && place.program.declares(other.getSuperclass())
          && place.program.types.isSameType(other.getSuperclass(), ((TypeElement) own).getSuperclass())) {
        place.edits.replace(name, place.program.nameOf(other), 2);
      }
    }
  }
}
