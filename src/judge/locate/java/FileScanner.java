package tefball.locate;

import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.util.*;
import javax.lang.model.element.*;
import javax.lang.model.type.TypeMirror;

/** Walks through one file. It notes the sites, keeps track of the local variables, and has each piece of code edited. */
final class FileScanner extends TreePathScanner<Void, Void> {
  private final Program program;
  private final Source source;
  private final EditList edits;
  private final List<Element> locals = new ArrayList<>();
  /** It is null whenever it has to be worked out again. */
  private Scope scope;
  /** Sites do not nest. The statements in a lambda belong to the site around it. */
  private boolean isInASite;

  FileScanner(Program program, Source source, EditList edits) {
    this.program = program;
    this.source = source;
    this.edits = edits;
  }

  @Override public Void visitCompilationUnit(CompilationUnitTree unit, Void unused) {
    return scan(unit.getTypeDecls(), null);
  }

  @Override public Void visitModifiers(ModifiersTree modifiers, Void unused) {
    return null;
  }

  @Override public Void visitClass(ClassTree type, Void unused) {
    return scan(type.getMembers(), null);
  }

  @Override public Void scan(Tree tree, Void unused) {
    if (tree == null || getCurrentPath() == null || getCurrentPath().getLeaf() instanceof CompilationUnitTree) {
      return super.scan(tree, null);
    }
    TreePath path = new TreePath(getCurrentPath(), tree);
    boolean wasInASite = isInASite;
    int outerLocals = locals.size(), firstEdit = edits.all.size();
    if (getCurrentPath().getLeaf() instanceof ClassTree || callsAConstructor(tree)) {
      scope = null;
    }
    if (source.has(tree)) {
      isInASite = isInASite || addSite(path);
      if (StatementEdits.bodyOf(getCurrentPath().getLeaf()) == tree) {
        edits.addLoop(source.start(tree), source.end(tree));
      }
      if (tree instanceof BlockTree && !startsWithAConstructorCall((BlockTree) tree)) {
        addGap(path, source.text.indexOf('{', source.start(tree)) + 1, null);
      }
    }
    super.scan(tree, null);
    if (source.has(tree)) {
      edit(placeAt(path), firstEdit);
    }
    isInASite = wasInASite;
    if (callsAConstructor(tree)) {
      scope = null;
    }

    if (tree instanceof VariableTree && !(getCurrentPath().getLeaf() instanceof ClassTree)) {
      locals.add(program.trees.getElement(path));
      scope = null;
    } else if (locals.size() > outerLocals && (tree instanceof StatementTree || tree instanceof MethodTree
        || tree instanceof LambdaExpressionTree || tree instanceof CatchTree)) {
      locals.subList(outerLocals, locals.size()).clear();
      scope = null;
    }
    // In `int a, b;` javac sees two statements, of which the first ends with the comma.
    if (source.has(tree) && isInAList(path) && source.text.charAt(source.end(tree) - 1) != ',') {
      addGap(getCurrentPath(), source.end(tree), tree);
    }
    return null;
  }

  private Place placeAt(TreePath path) {
    scope = scope == null ? new Scope(program, path, locals) : scope;
    return new Place(program, source, edits, scope, path);
  }

  /** The edits from firstEdit on are those inside this piece. */
  private void edit(Place place, int firstEdit) {
    if (!(place.tree instanceof ExpressionTree)) {
      StatementEdits.add(place);
    } else if (!(place.elementOf(place.tree) instanceof TypeElement) && Program.isAValue(place.typeOf(place.tree))
        && !place.tree.getKind().name().endsWith("_TYPE")) {
      ConditionEdits.add(place, new ArrayList<>(edits.all.subList(firstEdit, edits.all.size())));
      OperatorEdits.add(place);
      LiteralEdits.add(place);
      ValueEdits.add(place);
    }
    CallEdits.add(place);
  }

  private boolean addSite(TreePath path) {
    Tree tree = path.getLeaf(), parent = path.getParentPath().getLeaf();
    boolean isInAHeader = parent instanceof ForLoopTree && ((ForLoopTree) parent).getStatement() != tree;
    String kind, cast = "";
    if (tree instanceof ExpressionStatementTree && isInAHeader) {
      kind = "update";
    } else if (tree instanceof ExpressionStatementTree ? !callsAConstructor(tree)
        : tree instanceof ReturnTree || tree instanceof BreakTree || tree instanceof ContinueTree || tree instanceof ThrowTree) {
      kind = "statement";
    } else if (tree instanceof ExpressionTree && canBeAChoice(path)) {
      TypeMirror type = program.trees.getTypeMirror(parent instanceof VariableTree ? path.getParentPath() : path);
      kind = "value";
      cast = type != null && type.getKind().isPrimitive() ? "(" + type.getKind().name().toLowerCase(Locale.ROOT) + ")" : "";
    } else {
      return false;
    }
    edits.addSite(kind, source.start(tree), source.end(tree), runsOnce(path), cast);
    return true;
  }

  /** Whether an expression that is not part of a simple statement can be replaced by `a ? b : c`. */
  private boolean canBeAChoice(TreePath path) {
    Tree tree = path.getLeaf(), parent = path.getParentPath().getLeaf();
    // The brackets of an if belong to its condition in javac's tree, and must stay.
    if (tree instanceof ParenthesizedTree || setsAVariable(tree) || isAnArrayInitializer(tree)) {
      return false;
    }
    // Where a whole condition cannot be a choice, its parts still can.
    TreePath owner = path.getParentPath();
    while (owner.getLeaf() instanceof ParenthesizedTree || ConditionEdits.joins(owner.getLeaf())) {
      owner = owner.getParentPath();
    }
    if (owner.getLeaf() instanceof VariableTree) {
      Element variable = program.trees.getElement(owner);
      return ((VariableTree) owner.getLeaf()).getType() != tree && !program.labels.contains(variable)
          && variable.getKind() != ElementKind.ENUM_CONSTANT;
    }
    if (parent instanceof MethodInvocationTree || parent instanceof NewClassTree) {
      return CallEdits.argumentsOf(parent).contains(tree);
    }
    // javac treats `while (true)` in a way of its own.
    boolean isAHeader = owner.getLeaf() instanceof StatementTree && !(owner.getLeaf() instanceof ExpressionStatementTree);
    return (isAHeader && !(tree instanceof LiteralTree)) || isAnArrayInitializer(parent);
  }

  private boolean isAnArrayInitializer(Tree tree) {
    return tree instanceof NewArrayTree && source.has(tree) && source.textOf(tree).startsWith("{");
  }

  /**
   * As `shape instanceof Circle circle` and `(line = next()) != null` do. After a choice javac would not know of the first
   * variable, and for the second it may even write a class that cannot be loaded.
   */
  private static boolean setsAVariable(Tree expression) {
    return Boolean.TRUE.equals(new TreeScanner<Boolean, Void>() {
      @Override public Boolean scan(Tree tree, Void unused) {
        return tree != null && (tree.getKind().name().matches("BINDING_PATTERN|ASSIGNMENT") || Boolean.TRUE.equals(super.scan(tree, null)));
      }

      @Override public Boolean reduce(Boolean one, Boolean other) {
        return Boolean.TRUE.equals(one) || Boolean.TRUE.equals(other);
      }
    }.scan(expression, null));
  }

  /** Whether the code runs when its class is loaded, and not in each game. */
  private boolean runsOnce(TreePath path) {
    TreePath member = path;
    while (!(member.getParentPath().getLeaf() instanceof ClassTree)) {
      member = member.getParentPath();
    }
    Element element = program.trees.getElement(member);
    if (element == null) {
      return member.getLeaf() instanceof BlockTree && ((BlockTree) member.getLeaf()).isStatic();
    }
    return element.getKind() != ElementKind.METHOD
        && (element.getModifiers().contains(Modifier.STATIC) || element.getEnclosingElement().getKind() == ElementKind.ENUM);
  }

  /** A gap is a place in a block or a case where a statement could be missing. It is a site with no text. */
  private void addGap(TreePath list, int at, Tree previous) {
    if (previous != null && !StatementEdits.canBeFollowed(previous)) {
      return;
    }
    if (!isInASite) {
      edits.addSite("statement", at, at, runsOnce(list), "");
    }
    MissingStatements.add(placeAt(list), at);
  }

  private boolean isInAList(TreePath path) {
    Tree list = path.getParentPath().getLeaf();
    List<? extends Tree> statements = list instanceof BlockTree ? ((BlockTree) list).getStatements()
        : list instanceof CaseTree ? ((CaseTree) list).getStatements() : null;
    return statements != null && statements.contains(path.getLeaf());
  }

  private boolean startsWithAConstructorCall(BlockTree block) {
    return block.getStatements().stream().anyMatch(statement -> source.has(statement) && callsAConstructor(statement));
  }

  static boolean callsAConstructor(Tree statement) {
    Tree call = statement instanceof ExpressionStatementTree ? ((ExpressionStatementTree) statement).getExpression() : null;
    return call instanceof MethodInvocationTree && ((MethodInvocationTree) call).getMethodSelect().toString().matches("super|this");
  }
}
