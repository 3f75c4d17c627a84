package tefball.locate;

import com.sun.source.tree.*;
import java.util.*;
import javax.lang.model.element.*;
import javax.lang.model.type.*;

/** Edits to whole statements and to declarations. */
final class StatementEdits {
  static void add(Place place) {
    Tree tree = place.tree;
    if (tree instanceof ExpressionStatementTree && place.text().endsWith(";") && !FileScanner.callsAConstructor(tree)) {
      editExpression(place, ((ExpressionStatementTree) tree).getExpression());
    } else if (tree instanceof BreakTree || tree instanceof ContinueTree || tree instanceof ReturnTree) {
      editJump(place);
    } else if (tree instanceof VariableTree) {
      editVariable(place, (VariableTree) tree);
    } else if (tree instanceof MethodTree) {
      widen(place, ((MethodTree) tree).getReturnType());
    } else if (tree instanceof IfTree) {
      editIf(place, (IfTree) tree);
    } else if (tree instanceof ForLoopTree) {
      reverse(place, (ForLoopTree) tree);
    } else if (tree instanceof WhileLoopTree) {
      place.edits.replaceToken(place.source.start(tree), place.source.end(tree), "while", "if", 3);
    } else if (tree instanceof EmptyStatementTree && !(place.parent instanceof BlockTree)) {
      place.becomes("", 1);
    }
  }

  /** The body of a loop, or null for anything else. */
  static Tree bodyOf(Tree tree) {
    return tree instanceof WhileLoopTree ? ((WhileLoopTree) tree).getStatement()
        : tree instanceof DoWhileLoopTree ? ((DoWhileLoopTree) tree).getStatement()
        : tree instanceof ForLoopTree ? ((ForLoopTree) tree).getStatement()
        : tree instanceof EnhancedForLoopTree ? ((EnhancedForLoopTree) tree).getStatement() : null;
  }

  /** Whether a statement after this one could be reached, as far as a quick look can tell. */
  static boolean canBeFollowed(Tree tree) {
    if (tree instanceof BlockTree) {
      return ((BlockTree) tree).getStatements().stream().allMatch(StatementEdits::canBeFollowed);
    }
    if (tree instanceof IfTree) {
      Tree otherwise = ((IfTree) tree).getElseStatement();
      return otherwise == null || canBeFollowed(otherwise) || canBeFollowed(((IfTree) tree).getThenStatement());
    }
    return !tree.getKind().name().matches("RETURN|BREAK|CONTINUE|THROW|YIELD");
  }

  private static void remove(Place place, int cost) {
    place.becomes(place.parent instanceof BlockTree ? "" : "{ }", cost);
  }

  private static void editExpression(Place place, Tree expression) {
    Tree target = expression instanceof AssignmentTree ? ((AssignmentTree) expression).getVariable() : null;
    if (target != null && !(target instanceof ArrayAccessTree) && !place.scope.isAssignable(place.elementOf(target))) {
      return;
    }
    remove(place, 3);
    int start = place.source.start(place.tree);
    // The result of a call may have been thrown away.
    for (Scope.Value value : expression instanceof MethodInvocationTree ? place.scope.values : Collections.<Scope.Value>emptyList()) {
      if (value.isAssignable && place.program.fits(place.typeOf(expression), value.type)) {
        place.edits.insert(start, value.text + " = ", 2 + value.distance);
      }
    }
    if (expression instanceof MethodInvocationTree && place.program.fits(place.typeOf(expression), MissingStatements.resultAt(place))) {
      place.edits.insert(start, "return ", 2);
    }
    addAGuard(place);
  }

  private static void editJump(Place place) {
    MissingStatements.jumpsAt(place).forEach(jump -> place.becomes(jump, 2));
    boolean isNeeded = place.tree instanceof ReturnTree && ((ReturnTree) place.tree).getExpression() != null
        && !(place.parent instanceof IfTree && ((IfTree) place.parent).getElseStatement() == null);
    if (!isNeeded) {
      remove(place, 3);
      addAGuard(place);
    }
  }

  /** Under an if, a guard would take over the else. ConditionEdits adds to that if's condition instead. */
  private static void addAGuard(Place place) {
    if (!(place.parent instanceof IfTree)) {
      int start = place.source.start(place.tree);
      ConditionEdits.at(place.scope, place.program).forEach((condition, cost) ->
          place.edits.insert(start, "if (" + condition + ") ", cost + 2));
    }
  }

  private static void editVariable(Place place, VariableTree tree) {
    Element variable = place.elementOf(tree);
    if (!place.source.has(tree.getType())) {
      return;
    }
    widen(place, tree.getType());
    int start = place.source.start(tree), typeStart = place.source.start(tree.getType());
    if (variable.getKind() == ElementKind.FIELD && !variable.getModifiers().contains(Modifier.FINAL)) {
      place.edits.replaceToken(start, typeStart, "static ", "", 3);
    }
    boolean hidesAField = variable.getKind() == ElementKind.LOCAL_VARIABLE && tree.getInitializer() != null
        && place.scope.values.stream().anyMatch(value -> value.text.contentEquals(tree.getName()));
    if (hidesAField) {
      place.edits.replace(start, place.source.text.indexOf(tree.getName().toString(), place.source.end(tree.getType())), "", 1);
    }
  }

  private static void widen(Place place, Tree type) {
    if (place.source.has(type) && place.source.textOf(type).matches("int|long|float")) {
      Tree value = place.tree instanceof VariableTree ? ((VariableTree) place.tree).getInitializer() : null;
      if (value instanceof TypeCastTree) {
        String upToTheCast = place.source.text.substring(place.source.end(type), place.source.start(value));
        place.edits.replace(place.source.start(type), place.source.start(((TypeCastTree) value).getExpression()), "double" + upToTheCast, 1);
      } else if (place.source.textOf(type).equals("float") || !(place.parent instanceof ForLoopTree)) {
        place.edits.replace(type, "double", place.source.textOf(type).equals("float") ? 2 : 4);
      }
    }
  }

  /** Makes a counting loop go through the same numbers the other way. */
  private static void reverse(Place place, ForLoopTree loop) {
    if (loop.getInitializer().size() != 1 || !(loop.getInitializer().get(0) instanceof VariableTree)
        || !(loop.getCondition() instanceof BinaryTree) || loop.getUpdate().size() != 1) {
      return;
    }
    VariableTree counter = (VariableTree) loop.getInitializer().get(0);
    String kind = loop.getCondition().getKind().name();
    if (counter.getInitializer() != null && kind.matches("(LESS|GREATER).*")) {
      boolean goesUp = kind.startsWith("LESS");
      String last = place.source.textOf(((BinaryTree) loop.getCondition()).getRightOperand())
          + (kind.endsWith("EQUAL") ? "" : goesUp ? " - 1" : " + 1");
      String header = String.format(goesUp ? "%s; %s >= %s; %2$s--" : "%s; %s <= %s; %2$s++",
          last, counter.getName(), place.source.textOf(counter.getInitializer()));
      place.edits.replace(place.source.start(counter.getInitializer()), place.source.end(loop.getUpdate().get(0)), header, 2);
    }
  }

  private static void editIf(Place place, IfTree tree) {
    int start = place.source.start(tree);
    if (tree.getElseStatement() == null) {
      place.edits.replaceToken(start, place.source.end(tree), "if", "while", 4);
    } else {
      place.edits.replaceToken(place.source.end(tree.getThenStatement()), place.source.start(tree.getElseStatement()), "else", "", 3);
    }
    List<? extends Tree> siblings = place.parent instanceof BlockTree ? ((BlockTree) place.parent).getStatements() : Collections.emptyList();
    int next = siblings.indexOf(tree) + 1;
    if (next > 0 && next < siblings.size() && !(siblings.get(next) instanceof VariableTree)) {
      Tree last = tree;
      while (last instanceof IfTree) {
        last = ((IfTree) last).getElseStatement();
      }
      if (last == null) {
        // The space before it is replaced too, which keeps the edit out of the statement's site. There it could not compile.
        int at = place.source.start(siblings.get(next));
        place.edits.replace(at - 1, at, place.source.text.charAt(at - 1) + "else ", 1);
      }
    }
  }
}
