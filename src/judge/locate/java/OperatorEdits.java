package tefball.locate;

import com.sun.source.tree.*;
import java.util.*;
import javax.lang.model.type.*;

/** Edits to operators, brackets and casts. */
final class OperatorEdits {
  private static final List<String> ARITHMETIC = Arrays.asList("+", "-", "*", "/", "%");
  private static final List<String> COMPARISONS = Arrays.asList("<", "<=", ">", ">=", "==", "!=");
  private static final List<String> EQUALITY = Arrays.asList("==", "!=");
  private static final List<String> LOGIC = Arrays.asList("&&", "||");
  private static final List<String> MIXED_UP = Arrays.asList("< <=", "> >=", "== !=", "&& ||", "+ -", "< >");

  static void add(Place place) {
    Tree tree = place.tree;
    if (tree instanceof BinaryTree) {
      editBinary(place, (BinaryTree) tree);
      regroup(place, (BinaryTree) tree);
    } else if (tree instanceof UnaryTree) {
      editUnary(place, (UnaryTree) tree);
    } else if (tree instanceof AssignmentTree) {
      editAssignment(place, ((AssignmentTree) tree).getVariable(), ((AssignmentTree) tree).getExpression());
    } else if (tree instanceof CompoundAssignmentTree) {
      editAssignment(place, ((CompoundAssignmentTree) tree).getVariable(), ((CompoundAssignmentTree) tree).getExpression());
    } else if (tree instanceof TypeCastTree && Program.isNumber(place.typeOf(tree))) {
      editCast(place, (TypeCastTree) tree);
    } else if (tree instanceof ParenthesizedTree && (place.parent instanceof BinaryTree || place.parent instanceof UnaryTree
        || place.parent instanceof TypeCastTree)) {
      place.becomes(place.source.textOf(((ParenthesizedTree) tree).getExpression()), 3);
    } else if (tree instanceof ArrayAccessTree && ((ArrayAccessTree) tree).getExpression() instanceof ArrayAccessTree) {
      ArrayAccessTree inner = (ArrayAccessTree) ((ArrayAccessTree) tree).getExpression();
      place.edits.swap(inner.getIndex(), ((ArrayAccessTree) tree).getIndex(), 1);
    }
  }

  static boolean isArithmetic(Tree tree) {
    return tree.getKind().name().matches("PLUS|MINUS|MULTIPLY|DIVIDE|REMAINDER");
  }

  private static String operatorBetween(Place place, Tree left, Tree right) {
    return place.source.text.substring(place.source.end(left), place.source.start(right)).replaceAll("//.*|/\\*.*\\*/", "").trim();
  }

  private static void replaceOperator(Place place, Tree left, Tree right, String other, int cost) {
    place.edits.replaceToken(place.source.end(left), place.source.start(right), operatorBetween(place, left, right), other, cost);
  }

  private static void editBinary(Place place, BinaryTree tree) {
    Tree left = tree.getLeftOperand(), right = tree.getRightOperand();
    // javac joins two string literals into one tree, in which the parts have no place.
    if (!place.source.has(left) || !place.source.has(right)) {
      return;
    }
    String operator = operatorBetween(place, left, right);
    TypeMirror type = place.typeOf(tree), leftType = place.typeOf(left);
    boolean isOrdered = leftType.getKind().isPrimitive() && leftType.getKind() != TypeKind.BOOLEAN;
    List<String> others = Program.isNumber(type) ? ARITHMETIC : type.getKind() != TypeKind.BOOLEAN ? Collections.emptyList()
        : isOrdered ? COMPARISONS : EQUALITY.contains(operator) ? EQUALITY : LOGIC;
    for (String other : others) {
      int cost = MIXED_UP.contains(operator + " " + other) || MIXED_UP.contains(other + " " + operator) ? 0 : 2;
      replaceOperator(place, left, right, other, cost);
    }
    if (others == COMPARISONS && right.getKind() == Tree.Kind.INT_LITERAL) {
      // `!= 1` and `== 0` say nearly the same, and so do `>= 10` and `> 9`.
      int number = (Integer) ((LiteralTree) right).getValue();
      for (String other : COMPARISONS) {
        place.edits.replace(place.source.end(left), place.source.end(right), " " + other + " " + (number + 1), 4);
        place.edits.replace(place.source.end(left), place.source.end(right), " " + other + " " + (number - 1), 4);
      }
    }
    // The order matters in `&&` and `||` too, when one side guards the other.
    if (operator.matches("[-/%]|&&|\\|\\|")) {
      place.edits.swap(left, right, 1);
    }
    if (operator.equals("/") && Program.isWhole(type)) {
      place.edits.rewrite(left, "(double) $", place.source.operand(left), 1);
    }
    if (EQUALITY.contains(operator) && leftType.getKind() == TypeKind.DECLARED && right.getKind() != Tree.Kind.NULL_LITERAL) {
      compareByAMethod(place, tree, operator.equals("==") ? "" : "!");
    }
    if (place.program.fits(leftType, type)) {
      place.edits.replace(place.source.end(left), place.source.end(right), "", 2);
    }
    if (place.program.fits(place.typeOf(right), type)) {
      place.edits.replace(place.source.start(left), place.source.start(right), "", 2);
    }
  }

  private static void compareByAMethod(Place place, BinaryTree tree, String sign) {
    String left = sign + place.source.operand(tree.getLeftOperand()), right = place.source.textOf(tree.getRightOperand());
    place.becomes(left + ".equals(" + right + ")", 1);
    for (Scope.Member method : place.scope.membersOf(place.typeOf(tree.getLeftOperand()))) {
      if (method.takes(1) && method.result.getKind() == TypeKind.BOOLEAN
          && place.program.fits(place.typeOf(tree.getRightOperand()), method.parameters.get(0))) {
        place.becomes(left + "." + method.name + "(" + right + ")", 2);
      }
    }
  }

  /** Puts in the brackets that make an operator apply to other operands. */
  private static void regroup(Place place, BinaryTree tree) {
    Tree left = tree.getLeftOperand(), right = tree.getRightOperand();
    boolean areAlike = isArithmetic(tree) ? isArithmetic(left) : ConditionEdits.joins(tree) && ConditionEdits.joins(left);
    if (areAlike && (left.getKind() != tree.getKind() || !ConditionEdits.joins(tree))) {
      bracket(place, ((BinaryTree) left).getRightOperand(), right);
    } else if (left instanceof TypeCastTree && isArithmetic(tree)) {
      bracket(place, ((TypeCastTree) left).getExpression(), right);
    } else if (left.getKind() == Tree.Kind.LOGICAL_COMPLEMENT) {
      bracket(place, ((UnaryTree) left).getExpression(), right);
    }
    if (isArithmetic(tree) ? isArithmetic(right) : ConditionEdits.joins(right)) {
      Tree first = right;
      while (first instanceof BinaryTree && (isArithmetic(first) || ConditionEdits.joins(first))) {
        first = ((BinaryTree) first).getLeftOperand();
        bracket(place, left, first);
      }
    }
  }

  private static void bracket(Place place, Tree first, Tree last) {
    if (place.source.has(first) && place.source.has(last)) {
      int start = place.source.start(first), end = place.source.end(last);
      place.edits.replace(start, end, "(" + place.source.text.substring(start, end) + ")", 2);
    }
  }

  private static void editUnary(Place place, UnaryTree tree) {
    String operand = place.source.textOf(tree.getExpression());
    if (!tree.getKind().name().endsWith("CREMENT")) {
      place.becomes(operand, 1);
      return;
    }
    place.becomes(operand + "++", 1);
    place.becomes(operand + "--", 1);
    if (!(place.parent instanceof ExpressionStatementTree)) {
      place.becomes("++" + operand, 1);
      place.becomes("--" + operand, 1);
      place.becomes(operand + " + 1", 2);
      place.becomes(operand, 2);
    } else {
      place.becomes(operand + " = 0", 3);
      for (Scope.Value step : place.scope.values) {
        if (Program.isWhole(step.type) && step.distance <= 2) {
          place.becomes(operand + (place.text().contains("++") ? " += " : " -= ") + step.text, 4 + step.distance);
        }
      }
    }
  }

  private static void editAssignment(Place place, Tree target, Tree value) {
    TypeMirror type = place.typeOf(target);
    boolean isBoolean = type.getKind() == TypeKind.BOOLEAN;
    if (isBoolean && !(place.parent instanceof ExpressionStatementTree)) {
      replaceOperator(place, target, value, "==", 1);
    }
    if (target instanceof ArrayAccessTree || place.scope.isAssignable(place.elementOf(target))) {
      String others = Program.isNumber(type) ? "= += -= *= /=" : isBoolean ? "= |= &="
          : place.program.isA(type, "java.lang.String") ? "= +=" : "=";
      for (String other : others.split(" ")) {
        replaceOperator(place, target, value, other, other.matches("[-+]?=") ? 1 : 3);
      }
    }
    if (value.getKind() == Tree.Kind.BOOLEAN_LITERAL) {
      place.edits.replace(value, "!" + place.source.textOf(target), 2);
    }
    if (value.getKind().name().endsWith("CREMENT")) {
      place.becomes(place.source.textOf(value), 1);
    }
    if (place.scope.isAssignable(place.elementOf(value)) && place.scope.isAssignable(place.elementOf(target))
        && place.program.fits(type, place.typeOf(value))) {
      place.edits.swap(target, value, 2);
    }
  }

  private static void editCast(Place place, TypeCastTree tree) {
    Tree operand = tree.getExpression();
    place.edits.rewrite(tree, "$", place.source.textOf(operand), 2);
    if (Program.isFractional(place.typeOf(operand)) && Program.isWhole(place.typeOf(tree))) {
      Tree bare = operand instanceof ParenthesizedTree ? ((ParenthesizedTree) operand).getExpression() : operand;
      for (String rounding : Arrays.asList("round", "ceil", "floor")) {
        String pattern = "(" + tree.getType() + ") Math." + rounding + "($)";
        place.edits.rewrite(tree, pattern, place.source.textOf(bare), rounding.equals("round") ? 0 : 4);
      }
    }
  }
}
