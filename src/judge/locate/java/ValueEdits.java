package tefball.locate;

import com.sun.source.tree.*;
import java.util.*;
import javax.lang.model.element.*;
import javax.lang.model.type.*;

/** Edits that put another variable in the place of a value, or that do something more to the value. */
final class ValueEdits {
  static void add(Place place) {
    Tree tree = place.tree;
    TypeMirror type = place.typeOf(tree);
    if (place.parent instanceof ExpressionStatementTree || tree instanceof ParenthesizedTree
        || (place.isATarget() && !place.scope.isAssignable(place.elementOf(tree)))) {
      return;
    }
    replaceByAnotherValue(place, type);
    if (!(tree instanceof LiteralTree || tree instanceof IdentifierTree)) {
      place.becomes(place.program.mirror.of(place.text()), 2);
    }
    if (tree instanceof MemberSelectTree) {
      replaceTheField(place, (MemberSelectTree) tree, type);
    }
    if (place.program.isA(type, "java.lang.String") && !OperatorEdits.isArithmetic(place.parent) && !place.isATarget()
        && (tree instanceof BinaryTree || tree instanceof LiteralTree)) {
      addToAMessage(place);
    }
    if (place.isATarget() || tree instanceof LiteralTree) {
      return;
    }
    if (Program.isNumber(type)) {
      editNumber(place, type);
    } else if (type.getKind() == TypeKind.CHAR) {
      place.passTo("Character.toUpperCase($)", 4);
      place.passTo("Character.toLowerCase($)", 5);
    } else if (!(place.parent instanceof MemberSelectTree) || place.program.isA(type, "java.lang.String")) {
      editObject(place, type);
    }
    for (Scope.Member method : place.scope.methods) {
      if (method.takes(1) && place.program.fits(type, method.parameters.get(0)) && place.program.fits(method.result, type)) {
        place.passTo(method.name + "($)", 5);
      }
    }
  }

  private static void addToAMessage(Place place) {
    for (Scope.Value value : place.parent instanceof MemberSelectTree ? Collections.<Scope.Value>emptyList() : place.scope.values) {
      if (value.type.getKind() == TypeKind.INT || place.program.isA(value.type, "java.lang.String") || place.program.declares(value.type)) {
        place.edits.insert(place.source.end(place.tree), " + \" \" + " + value.text, 4 + value.distance / 2);
      }
    }
  }

  private static void replaceByAnotherValue(Place place, TypeMirror type) {
    Tree tree = place.tree;
    boolean isAName = tree instanceof IdentifierTree;
    boolean isAPath = tree instanceof MemberSelectTree || (tree instanceof MethodInvocationTree && CallEdits.argumentsOf(tree).isEmpty());
    int cost = isAName ? 1 : isAPath || tree instanceof LiteralTree ? 3 : 5;
    if (type.getKind() == TypeKind.NULL || place.text().matches("super|System\\.(out|in)")) {
      return;
    }
    for (Scope.Value value : place.scope.values) {
      boolean isTheSame = place.program.types.isSameType(value.type, type);
      // Where a whole number stands, a fraction may be allowed, and may be what was meant.
      boolean isNear = type.getKind().isPrimitive() ? Program.isNumber(type) && Program.isNumber(value.type)
          && (place.program.fits(value.type, type) || place.parent instanceof BinaryTree)
          : place.program.declares(type) && (place.program.fits(value.type, type) || place.program.fits(type, value.type));
      if (place.isATarget() ? isTheSame && value.isAssignable : isTheSame || isNear) {
        place.becomes(value.text, cost + value.distance + (isTheSame ? 0 : 2));
        if (type.getKind() == TypeKind.BOOLEAN && !place.isATarget()) {
          place.becomes("!" + value.text, cost + value.distance + 1);
        }
      }
    }
    if (!place.isATarget() && (isAName || isAPath) && !(place.parent instanceof MemberSelectTree)) {
      String constants = Program.isNumber(type) ? "0 1" : type.getKind() == TypeKind.BOOLEAN ? "true false" : "null";
      for (String constant : type.getKind() == TypeKind.CHAR ? place.program.characters : Arrays.asList(constants.split(" "))) {
        place.becomes(constant, 4);
      }
      if (Program.isWhole(type)) {
        place.program.wholeNumbers.forEach(number -> place.becomes(number, 6));
      }
    }
  }

  private static void replaceTheField(Place place, MemberSelectTree tree, TypeMirror type) {
    int end = place.source.end(tree), start = end - tree.getIdentifier().length();
    boolean isStatic = place.elementOf(tree.getExpression()) instanceof TypeElement;
    for (Scope.Member member : place.scope.membersOf(place.typeOf(tree.getExpression()))) {
      boolean isUsable = place.isATarget() ? place.scope.isAssignable(member.element) : member.asAValue() != null;
      if (isUsable && (member.has(Modifier.STATIC) || !isStatic) && place.program.fits(member.result, type)) {
        place.edits.replace(start, end, member.asAValue(), member.parameters == null ? 1 : 2);
      }
    }
  }

  private static void editNumber(Place place, TypeMirror type) {
    boolean isWhole = Program.isWhole(type), isAPart = OperatorEdits.isArithmetic(place.parent);
    int extra = isAPart ? 1 : 0;
    place.extend(" + 1", (isWhole ? 2 : 5) + extra);
    place.extend(" - 1", (isWhole ? 2 : 5) + extra);
    place.passTo("Math.abs($)", place.tree.getKind() == Tree.Kind.MINUS ? 2 : 4);
    place.operate("-$", 4);
    place.extend(" * " + place.source.operand(place.tree), 5);
    if (isWhole) {
      place.extend(" % 10", 4);
    } else {
      place.passTo("Math.round($)", 3);
      place.passTo("Math.sqrt($)", OperatorEdits.isArithmetic(place.tree) ? 3 : 5);
      place.extend(" + 0.5", 5);
    }
    for (Scope.Value value : place.scope.values) {
      if (!isAPart && value.distance == 0 && place.program.types.isSameType(value.type, type)) {
        for (String operator : isWhole ? Arrays.asList(" + ", " - ") : Arrays.asList(" * ", " / ", " + ", " - ")) {
          place.extend(operator + value.text, 7);
        }
      }
    }
  }

  /** A value is often used as it is where a copy of it was needed, or a tidied form of it. */
  private static void editObject(Place place, TypeMirror type) {
    if (type.getKind() == TypeKind.ARRAY) {
      place.operate("$.clone()", 5);
    } else if (place.program.isA(type, "java.util.List")) {
      place.passTo("new java.util.ArrayList<>($)", 3);
    } else if (place.program.isA(type, "java.lang.String") && !(place.tree instanceof BinaryTree)) {
      Arrays.asList("$.trim()", "$.toLowerCase()", "$.toUpperCase()").forEach(pattern -> place.operate(pattern, 4));
    } else if (place.program.declares(type)) {
      for (Scope.Member member : place.scope.membersOf(type)) {
        if (member.asAValue() != null && !member.has(Modifier.STATIC) && place.program.fits(member.result, type)) {
          place.operate("$." + member.asAValue(), 3);
        }
      }
      copyWithAConstructor(place, type);
    }
  }

  /** The constructor is given the value itself, or the value's fields in the order in which they are declared. */
  private static void copyWithAConstructor(Place place, TypeMirror type) {
    TypeElement declared = (TypeElement) place.program.types.asElement(type);
    List<String> fields = new ArrayList<>();
    for (Element member : declared.getEnclosedElements()) {
      if (member.getKind() == ElementKind.FIELD && !member.getModifiers().contains(Modifier.STATIC)) {
        fields.add("$." + member.getSimpleName());
      }
    }
    for (Element member : declared.getEnclosedElements()) {
      if (member.getKind() == ElementKind.CONSTRUCTOR && declared.getKind() == ElementKind.CLASS) {
        List<? extends VariableElement> parameters = ((ExecutableElement) member).getParameters();
        String opening = "new " + place.program.nameOf(declared) + "(";
        if (parameters.size() == 1 && place.program.fits(type, parameters.get(0).asType())) {
          place.passTo(opening + "$)", 3);
        } else if (parameters.size() == fields.size() && fields.size() <= 3) {
          place.operate(opening + String.join(", ", fields) + ")", 4);
        }
      }
    }
  }
}
