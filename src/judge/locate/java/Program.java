package tefball.locate;

import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.util.*;
import javax.lang.model.element.*;
import javax.lang.model.type.*;
import javax.lang.model.util.*;

/** What the whole program declares and says. An edit puts in things that are found here. */
final class Program {
  final Trees trees;
  final Types types;
  final Elements elements;
  final Mirror mirror;
  final Set<TypeElement> classes = new LinkedHashSet<>();
  /** Its literals, as they are written. */
  final Set<String> wholeNumbers = new LinkedHashSet<>(), characters = new LinkedHashSet<>(), strings = new LinkedHashSet<>();
  final List<Snippet> conditions = new ArrayList<>(), statements = new ArrayList<>();
  /** The constants in case labels, which must stay constants. */
  final Set<Element> labels = new HashSet<>();
  /** The local variables that javac would not let us assign more often, or less often, than the program does. */
  final Set<Element> fixedLocals = new HashSet<>();
  private final Map<Element, List<Element>> members = new HashMap<>();

  /** A piece of the program that could be copied to any place where all of its names mean something. */
  static final class Snippet {
    String text;
    final Set<String> names = new HashSet<>();
  }

  Program(JavacTask task, List<Source> sources) {
    trees = Trees.instance(task);
    types = task.getTypes();
    elements = task.getElements();
    mirror = new Mirror(sources);
    for (Source source : sources) {
      new TreePathScanner<Void, Void>() {
        @Override public Void scan(Tree tree, Void unused) {
          if (tree != null && (source.has(tree) || tree instanceof ClassTree)) {
            collect(source, new TreePath(getCurrentPath(), tree));
          }
          return super.scan(tree, null);
        }
      }.scan(new TreePath(source.unit), null);
    }
  }

  private void collect(Source source, TreePath path) {
    Tree tree = path.getLeaf(), parent = path.getParentPath().getLeaf();
    Element element = trees.getElement(path);
    TypeMirror type = trees.getTypeMirror(path);
    if (tree instanceof ClassTree && element instanceof TypeElement && element.getSimpleName().length() > 0) {
      classes.add((TypeElement) element);
    } else if (tree.getKind() == Tree.Kind.INT_LITERAL) {
      wholeNumbers.add(source.textOf(tree));
    } else if (tree.getKind() == Tree.Kind.CHAR_LITERAL) {
      characters.add(source.textOf(tree));
    } else if (tree.getKind() == Tree.Kind.STRING_LITERAL) {
      strings.add(source.textOf(tree));
    } else if (tree instanceof ExpressionStatementTree && !FileScanner.callsAConstructor(tree) && source.textOf(tree).endsWith(";")) {
      statements.add(snippetOf(source, path));
    } else if (tree instanceof VariableTree && ((VariableTree) tree).getInitializer() == null
        && parent instanceof BlockTree) {
      fixedLocals.add(element);
    } else if (parent instanceof CaseTree || parent.getKind().name().endsWith("CASE_LABEL")) {
      labels.add(element);
    } else if (tree instanceof IdentifierTree && element != null && !element.getKind().isField() && isInALambda(path)) {
      fixedLocals.add(element);
    } else if ((tree instanceof MethodInvocationTree || (tree instanceof BinaryTree && !ConditionEdits.joins(tree)))
        && type != null && type.getKind() == TypeKind.BOOLEAN) {
      conditions.add(snippetOf(source, path));
    }
  }

  private static boolean isInALambda(TreePath path) {
    for (Tree tree : path) {
      if (tree instanceof LambdaExpressionTree || (tree instanceof ClassTree && ((ClassTree) tree).getSimpleName().length() == 0)) {
        return true;
      }
    }
    return false;
  }

  private Snippet snippetOf(Source source, TreePath path) {
    Snippet snippet = new Snippet();
    snippet.text = source.textOf(path.getLeaf());
    new TreePathScanner<Void, Void>() {
      @Override public Void visitIdentifier(IdentifierTree tree, Void unused) {
        if (!(trees.getElement(getCurrentPath()) instanceof TypeElement)) {
          snippet.names.add(tree.getName().toString());
        }
        return null;
      }
    }.scan(path, null);
    return snippet;
  }

  /** The fields and methods of a type, with those that it inherits, but without those that every object has. */
  List<Element> membersOf(TypeMirror type) {
    if (type.getKind() != TypeKind.DECLARED) {
      return Collections.emptyList();
    }
    return members.computeIfAbsent(types.asElement(type), owner -> {
      List<Element> found = new ArrayList<>();
      for (Element member : elements.getAllMembers((TypeElement) owner)) {
        boolean isWanted = member.getKind().isField() || member.getKind() == ElementKind.METHOD;
        String declarer = member.getEnclosingElement().toString();
        boolean isReachable = classes.contains(member.getEnclosingElement()) || member.getModifiers().contains(Modifier.PUBLIC);
        if (isWanted && isReachable && !declarer.equals("java.lang.Object") && !declarer.equals("java.lang.Enum")) {
          found.add(member);
        }
      }
      // Each version of javac has its own order.
      found.sort(Comparator.comparing(Element::toString));
      return found;
    });
  }

  /** A member's type, in which the owner's type arguments are filled in. */
  TypeMirror typeAsMemberOf(TypeMirror owner, Element member) {
    return types.asMemberOf((DeclaredType) owner, member);
  }

  boolean declares(TypeMirror type) {
    return classes.contains(types.asElement(type));
  }

  boolean isA(TypeMirror type, String className) {
    return type.getKind() == TypeKind.DECLARED
        && types.isSubtype(types.erasure(type), types.erasure(elements.getTypeElement(className).asType()));
  }

  boolean fits(TypeMirror value, TypeMirror wanted) {
    return isAValue(value) && isAValue(wanted) && types.isAssignable(value, wanted);
  }

  String nameOf(TypeElement type) {
    int length = elements.getPackageOf(type).getQualifiedName().length();
    return type.getQualifiedName().toString().substring(length == 0 || type.getNestingKind() == NestingKind.LOCAL ? 0 : length + 1);
  }

  static boolean isAValue(TypeMirror type) {
    return type != null && (type.getKind().isPrimitive() || type instanceof ReferenceType) && type.getKind() != TypeKind.ERROR;
  }

  static boolean isWhole(TypeMirror type) {
    return type.getKind() == TypeKind.INT || type.getKind() == TypeKind.LONG;
  }

  static boolean isFractional(TypeMirror type) {
    return type.getKind() == TypeKind.DOUBLE || type.getKind() == TypeKind.FLOAT;
  }

  static boolean isNumber(TypeMirror type) {
    return isWhole(type) || isFractional(type);
  }
}
