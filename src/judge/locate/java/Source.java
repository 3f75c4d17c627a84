package tefball.locate;

import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.io.IOException;
import java.nio.charset.StandardCharsets;

/** One file's text, and the places in it of the pieces of its syntax tree. */
final class Source {
  final CompilationUnitTree unit;
  final String text;
  private final SourcePositions positions;
  private final int[] byteOffsets;

  Source(CompilationUnitTree unit, Trees trees) throws IOException {
    this.unit = unit;
    text = unit.getSourceFile().getCharContent(true).toString();
    positions = trees.getSourcePositions();
    byteOffsets = new int[text.length() + 1];
    for (int at = 0, next; at < text.length(); at = next) {
      next = text.offsetByCodePoints(at, 1);
      byteOffsets[next] = byteOffsets[at] + text.substring(at, next).getBytes(StandardCharsets.UTF_8).length;
    }
  }

  int start(Tree tree) {
    return (int) positions.getStartPosition(unit, tree);
  }

  int end(Tree tree) {
    return (int) positions.getEndPosition(unit, tree);
  }

  /** Whether the student wrote it. javac adds code of its own to the tree, such as a default constructor. */
  boolean has(Tree tree) {
    return tree != null && start(tree) >= 0 && end(tree) > start(tree);
  }

  String textOf(Tree tree) {
    return text.substring(start(tree), end(tree));
  }

  /** The text of an expression, in brackets if an operator beside it could otherwise split it. */
  String operand(Tree tree) {
    boolean isLoose = tree instanceof BinaryTree || tree instanceof ConditionalExpressionTree
        || tree instanceof InstanceOfTree || tree instanceof AssignmentTree || tree instanceof TypeCastTree;
    return isLoose ? "(" + textOf(tree) + ")" : textOf(tree);
  }

  long lineOf(int offset) {
    return unit.getLineMap().getLineNumber(offset);
  }

  /** Java counts UTF-16 characters, and Rust counts bytes of UTF-8. */
  int byteOffset(int offset) {
    return byteOffsets[offset];
  }
}
