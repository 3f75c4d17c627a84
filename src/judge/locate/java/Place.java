package tefball.locate;

import com.sun.source.tree.*;
import com.sun.source.util.TreePath;
import javax.lang.model.element.Element;
import javax.lang.model.type.*;

/** A piece of code that is to be edited, with all that the classes that make edits need to know about it. */
final class Place {
  final Program program;
  final Source source;
  final EditList edits;
  final Scope scope;
  final TreePath path;
  final Tree tree, parent;

  Place(Program program, Source source, EditList edits, Scope scope, TreePath path) {
    this.program = program;
    this.source = source;
    this.edits = edits;
    this.scope = scope;
    this.path = path;
    tree = path.getLeaf();
    parent = path.getParentPath().getLeaf();
  }

  /** The type of this piece or of one inside it. Its kind is NONE if it has no type. */
  TypeMirror typeOf(Tree part) {
    TypeMirror type = program.trees.getTypeMirror(new TreePath(path, part));
    return type == null ? program.types.getNoType(TypeKind.NONE) : type;
  }

  Element elementOf(Tree part) {
    return program.trees.getElement(new TreePath(path, part));
  }

  String text() {
    return source.textOf(tree);
  }

  void becomes(String text, int cost) {
    edits.replace(tree, text, cost);
  }

  /** Puts this expression in the place of the $ in a pattern, where it is a whole argument. */
  void passTo(String pattern, int cost) {
    edits.rewrite(tree, pattern, text(), cost);
  }

  /** Puts this expression in the place of the $ in a pattern, where it stands beside an operator. */
  void operate(String pattern, int cost) {
    edits.rewrite(tree, pattern, source.operand(tree), cost);
  }

  /** Adds an operator and an operand after this expression. */
  void extend(String ending, int cost) {
    boolean needsBrackets = parent instanceof UnaryTree || parent instanceof TypeCastTree || OperatorEdits.isArithmetic(parent);
    boolean isSum = tree.getKind() == Tree.Kind.PLUS || tree.getKind() == Tree.Kind.MINUS;
    String operand = isSum && ending.matches(" [-+] .*") ? text() : source.operand(tree);
    edits.rewrite(tree, needsBrackets ? "($" + ending + ")" : "$" + ending, operand, cost);
  }

  /** Whether this expression is assigned to. */
  boolean isATarget() {
    return (parent instanceof AssignmentTree && ((AssignmentTree) parent).getVariable() == tree)
        || (parent instanceof CompoundAssignmentTree && ((CompoundAssignmentTree) parent).getVariable() == tree)
        || parent.getKind().name().endsWith("CREMENT");
  }
}
