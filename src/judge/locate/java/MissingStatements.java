package tefball.locate;

import com.sun.source.tree.*;
import com.sun.source.util.TreePath;
import java.util.*;
import javax.lang.model.element.*;
import javax.lang.model.type.*;

/** Edits that put in a short statement. */
final class MissingStatements {
  private final Place place;
  private final int at, extraCost;

  private MissingStatements(Place place, int at, int extraCost) {
    this.place = place;
    this.at = at;
    this.extraCost = extraCost;
  }

  /** The place is a block or a case, and `at` is an offset between two of its statements. */
  static void add(Place place, int at) {
    List<? extends Tree> statements = place.tree instanceof BlockTree ? ((BlockTree) place.tree).getStatements()
        : ((CaseTree) place.tree).getStatements();
    boolean isTheEnd = statements.stream().noneMatch(statement -> place.source.has(statement) && place.source.start(statement) >= at);
    boolean isTheLastGap = statements.stream().noneMatch(statement ->
        place.source.start(statement) >= at && StatementEdits.canBeFollowed(statement));
    // A statement can usually stand anywhere in its block, so the end of the block is tried first.
    MissingStatements gap = new MissingStatements(place, at, isTheLastGap ? 0 : 1);
    List<String> jumps = jumpsAt(place);
    if (isTheEnd) {
      jumps.forEach(jump -> gap.put(jump, 2));
    }
    for (Tree statement : statements) {
      if (statement instanceof ExpressionStatementTree || statement instanceof IfTree) {
        gap.addTheMirrorOf(statement);
      }
    }
    gap.addAssignments();
    gap.addCalls();
    place.scope.usable(place.program.statements).forEach(statement -> gap.put(statement, 5));
    ConditionEdits.at(place.scope, place.program).forEach((condition, cost) -> {
      for (String jump : isTheEnd && StatementEdits.bodyOf(place.parent) == null ? Collections.<String>emptyList() : jumps) {
        gap.put("if (" + condition + ") " + jump, cost + 1);
      }
    });
  }

  /** The type that the method around a place returns. Its kind is NONE outside a method. */
  static TypeMirror resultAt(Place place) {
    for (TreePath path = place.path; path != null && !(path.getLeaf() instanceof LambdaExpressionTree); path = path.getParentPath()) {
      if (path.getLeaf() instanceof MethodTree) {
        Element method = place.program.trees.getElement(path);
        return method.getKind() == ElementKind.METHOD ? ((ExecutableElement) method).getReturnType() : none(place);
      }
    }
    return none(place);
  }

  private static TypeMirror none(Place place) {
    return place.program.types.getNoType(TypeKind.NONE);
  }

  /** The ways to leave the code around a place. */
  static List<String> jumpsAt(Place place) {
    Set<String> jumps = new LinkedHashSet<>();
    for (Tree outer : place.path) {
      if (outer instanceof MethodTree || outer instanceof LambdaExpressionTree) {
        break;
      } else if (StatementEdits.bodyOf(outer) != null) {
        Collections.addAll(jumps, "break;", "continue;");
      } else if (outer instanceof SwitchTree) {
        jumps.add("break;");
      }
    }
    TypeMirror result = resultAt(place);
    if (result.getKind() == TypeKind.VOID) {
      jumps.add("return;");
    } else if (result.getKind() == TypeKind.BOOLEAN) {
      Collections.addAll(jumps, "return true;", "return false;");
    } else if (result.getKind() == TypeKind.DECLARED) {
      place.scope.values.stream().filter(value -> value.distance <= 1 && place.program.types.isSameType(value.type, result))
          .forEach(value -> jumps.add("return " + value.text + ";"));
    }
    return new ArrayList<>(jumps);
  }

  private void put(String statement, int cost) {
    place.edits.insert(at, " " + statement, cost + extraCost);
  }

  private void addTheMirrorOf(Tree statement) {
    String mirrored = place.source.has(statement) ? place.program.mirror.of(place.source.textOf(statement)) : "";
    if (mirrored.endsWith(";") && !place.text().contains(mirrored)) {
      put(mirrored, 1);
    }
  }

  private void addAssignments() {
    for (Scope.Value target : place.scope.values) {
      if (!target.isAssignable || target.distance > 2) {
        continue;
      }
      int cost = 3 + target.distance / 2;
      if (target.type.getKind() == TypeKind.BOOLEAN) {
        Arrays.asList(" = true;", " = false;", " = !" + target.text + ";").forEach(rest -> put(target.text + rest, cost));
      } else if (Program.isWhole(target.type)) {
        Arrays.asList(" = 0;", "++;", "--;").forEach(rest -> put(target.text + rest, cost));
      } else if (!target.type.getKind().isPrimitive()) {
        put(target.text + " = null;", cost + 2);
      }
      for (Scope.Value value : place.scope.values) {
        boolean fits = target.type.getKind().isPrimitive() ? place.program.types.isSameType(value.type, target.type)
            : place.program.fits(value.type, target.type);
        if (value != target && fits && value.distance <= 2) {
          int more = (areAlike(target, value) ? 0 : 2) + (target.isLocal ? 1 : 0) + value.distance / 2;
          put(target.text + " = " + value.text + ";", cost + more);
          if (Program.isNumber(target.type) && value.isLocal) {
            put(target.text + " += " + value.text + ";", cost + more + 2);
            put(target.text + " -= " + value.text + ";", cost + more + 2);
          }
        }
      }
    }
  }

  /** Names such as `row` and `newRow` tend to belong together. */
  private static boolean areAlike(Scope.Value one, Scope.Value other) {
    String first = one.text.replaceAll(".*\\.|\\W", "").toLowerCase(Locale.ROOT);
    String second = other.text.replaceAll(".*\\.|\\W", "").toLowerCase(Locale.ROOT);
    return first.contains(second) || second.contains(first);
  }

  private void addCalls() {
    put("System.out.println();", 4);
    place.scope.methods.forEach(method -> addCall("", method, 3));
    for (Scope.Value receiver : place.scope.values) {
      boolean isACollection = place.program.isA(receiver.type, "java.util.Collection") || place.program.isA(receiver.type, "java.util.Iterator");
      if (receiver.distance > 0 || receiver.text.equals("this") || !(isACollection || place.program.declares(receiver.type))) {
        continue;
      }
      for (Scope.Member method : place.scope.membersOf(receiver.type)) {
        if (!isACollection || method.name.matches("add|remove|clear")) {
          addCall(receiver.text + ".", method, 4);
        }
      }
      if (place.program.isA(receiver.type, "java.util.List")) {
        put("java.util.Collections.sort(" + receiver.text + ");", 5);
      }
    }
  }

  /** A method that gives a value is seldom called for its effect, unless the value says whether it worked. */
  private void addCall(String receiver, Scope.Member method, int cost) {
    boolean isACommand = method.result.getKind() == TypeKind.VOID || (method.result.getKind() == TypeKind.BOOLEAN
        && !method.name.matches("(is|has|can)[A-Z].*"));
    if (method.takes(0) && isACommand) {
      put(receiver + method.name + "();", cost);
    }
    for (Scope.Value argument : method.takes(1) && isACommand ? place.scope.values : Collections.<Scope.Value>emptyList()) {
      TypeMirror wanted = method.parameters.get(0);
      boolean isAnything = wanted.toString().equals("java.lang.Object") && !place.program.declares(argument.type);
      if (argument.distance <= 1 && !isAnything && place.program.fits(argument.type, wanted)) {
        put(receiver + method.name + "(" + argument.text + ");", cost + 1 + argument.distance);
      }
    }
    if (method.takes(1) && isACommand && method.parameters.get(0).getKind() == TypeKind.BOOLEAN) {
      put(receiver + method.name + "(true);", cost);
      put(receiver + method.name + "(false);", cost);
    }
  }
}
