package tefball.locate;

import com.sun.source.tree.*;
import java.util.*;
import javax.lang.model.type.TypeKind;

/** Edits that negate a condition, or add a part to it. */
final class ConditionEdits {
  /** The edits in `inside` are those that have been made to the parts of this expression. */
  static void add(Place place, List<EditList.Edit> inside) {
    Tree tree = place.tree;
    if (place.typeOf(tree).getKind() != TypeKind.BOOLEAN || tree instanceof ParenthesizedTree || tree instanceof LiteralTree
        || place.isATarget() || place.parent instanceof ExpressionStatementTree) {
      return;
    }
    boolean isNegated = place.parent.getKind() == Tree.Kind.LOGICAL_COMPLEMENT;
    if (tree.getKind() != Tree.Kind.LOGICAL_COMPLEMENT && !isNegated) {
      place.operate("!$", tree instanceof BinaryTree ? 3 : 1);
    }
    if (joins(place.parent) || isNegated) {
      return;
    }
    String text = place.text();
    for (Scope.Value value : place.scope.values) {
      if (!value.type.getKind().isPrimitive() && text.contains(value.text + ".") && !value.text.equals("this")) {
        place.edits.insert(place.source.start(tree), value.text + " != null && ", 3);
        place.edits.insert(place.source.start(tree), value.text + " == null || ", 4);
      }
    }
    at(place.scope, place.program).forEach((condition, cost) -> addPart(place, condition, cost));
    addTheMirrorOf(place, tree);
    addAlteredParts(place, tree, inside);
  }

  /** Whether it is `&&` or `||`. */
  static boolean joins(Tree tree) {
    return tree.getKind() == Tree.Kind.CONDITIONAL_AND || tree.getKind() == Tree.Kind.CONDITIONAL_OR;
  }

  /** The conditions that could have been left out at a place, each with its cost. */
  static Map<String, Integer> at(Scope scope, Program program) {
    Map<String, Integer> conditions = new LinkedHashMap<>();
    for (Scope.Value value : scope.values) {
      if (value.type.getKind() == TypeKind.BOOLEAN) {
        conditions.put(value.text, 4 + value.distance / 2);
        conditions.put("!" + value.text, 4 + value.distance / 2);
      } else if (program.declares(value.type) && value.distance <= 2 && !value.text.matches("this|.*[A-Z_]{2}")) {
        conditions.put(value.text + " != null", 6 + value.distance / 2);
        conditions.put(value.text + " == null", 6 + value.distance / 2);
        addComparisons(conditions, value, scope, program);
      } else if (value.type.getKind() == TypeKind.INT && value.distance <= 2) {
        conditions.put(value.text + " > 0", 7);
        conditions.put(value.text + " <= 0", 7);
      }
    }
    for (String condition : scope.usable(program.conditions)) {
      conditions.put(condition, 5);
      conditions.put("!(" + condition + ")", 6);
    }
    for (Scope.Value value : scope.values) {
      if (value.distance >= 2 && value.type.getKind() != TypeKind.BOOLEAN) {
        addComparisons(conditions, value, scope, program);
      }
    }
    return conditions;
  }

  /** Compares a value with the same part of another object, with another object, or with a constant of its enum. */
  private static void addComparisons(Map<String, Integer> conditions, Scope.Value value, Scope scope, Program program) {
    for (Scope.Value other : scope.values) {
      boolean isComparable = lastName(other).equals(lastName(value)) || (program.declares(value.type) && other.distance <= 1);
      if (other != value && isComparable && program.types.isSameType(other.type, value.type)) {
        conditions.putIfAbsent(value.text + " != " + other.text, 6);
        conditions.putIfAbsent(value.text + " == " + other.text, 6);
      }
    }
  }

  private static String lastName(Scope.Value value) {
    return value.text.substring(value.text.lastIndexOf('.') + 1).replaceAll("^get|\\(\\)$", "").toLowerCase(Locale.ROOT);
  }

  private static void addPart(Place place, String condition, int cost) {
    int end = place.source.end(place.tree);
    place.edits.insert(end, " || " + condition, cost + 1);
    if (place.tree.getKind() == Tree.Kind.CONDITIONAL_OR) {
      place.becomes("(" + place.text() + ") && " + condition, cost);
    } else {
      place.edits.insert(end, " && " + condition, cost);
    }
  }

  private static void addTheMirrorOf(Place place, Tree part) {
    String mirrored = place.program.mirror.of(place.source.textOf(part));
    if (!place.text().contains(mirrored)) {
      addPart(place, mirrored, 1);
    }
    if (joins(part)) {
      addTheMirrorOf(place, ((BinaryTree) part).getLeftOperand());
      addTheMirrorOf(place, ((BinaryTree) part).getRightOperand());
    }
  }

  /** A part that is missing is often like one that is there, as a test for `D` is like one for `d`. */
  private static void addAlteredParts(Place place, Tree part, List<EditList.Edit> inside) {
    if (joins(part)) {
      addAlteredParts(place, ((BinaryTree) part).getLeftOperand(), inside);
      addAlteredParts(place, ((BinaryTree) part).getRightOperand(), inside);
      return;
    }
    int start = place.source.start(part), end = place.source.end(part);
    List<EditList.Edit> cheap = new ArrayList<>();
    inside.stream().filter(edit -> edit.cost <= 2 && edit.start >= start && edit.end <= end).forEach(cheap::add);
    for (EditList.Edit first : cheap) {
      addPart(place, place.edits.applied(Arrays.asList(first), start, end), 6);
      for (EditList.Edit second : cheap) {
        if (second.start >= first.end && first.cost + second.cost == 2 && first.to.matches("\\w+") && second.to.matches("\\w+")) {
          addPart(place, place.edits.applied(Arrays.asList(first, second), start, end), 8);
        }
      }
    }
  }
}
