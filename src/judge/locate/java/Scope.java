package tefball.locate;

import com.sun.source.tree.*;
import com.sun.source.util.TreePath;
import java.util.*;
import javax.lang.model.element.*;
import javax.lang.model.type.*;

/** What can be named at one place in the program. Where this is too generous, javac refuses the edit later. */
final class Scope {
  private final Program program;
  /** The classes around the place, the innermost first. */
  final List<TypeElement> classes = new ArrayList<>();
  final List<Value> values = new ArrayList<>();
  /** The methods that can be called with no receiver. */
  final List<Member> methods = new ArrayList<>();
  private final Set<String> names = new HashSet<>();

  static final class Value {
    String text;
    TypeMirror type;
    /** 0 for a plain variable, and more for something that takes a call or a dot to reach. */
    int distance;
    boolean isAssignable, isLocal;
  }

  /** A field or a method. A field has no list of parameters, and its result is its type. */
  static final class Member {
    Element element;
    String name;
    TypeMirror result;
    List<? extends TypeMirror> parameters;

    boolean takes(int count) {
      return parameters != null && parameters.size() == count;
    }

    /** How it is read, or null if it needs arguments or gives nothing. */
    String asAValue() {
      return parameters == null ? name : takes(0) && Program.isAValue(result) ? name + "()" : null;
    }

    boolean has(Modifier modifier) {
      return element.getModifiers().contains(modifier);
    }
  }

  Scope(Program program, TreePath place, List<Element> locals) {
    this.program = program;
    for (Element local : locals) {
      add(local.getSimpleName().toString(), local.asType(), 0, local).isLocal = true;
      names.add(local.getSimpleName().toString());
    }
    for (TreePath path = place; path != null; path = path.getParentPath()) {
      if (path.getLeaf() instanceof ClassTree) {
        classes.add((TypeElement) program.trees.getElement(path));
      }
    }
    boolean hasThis = !isStatic(program, place);
    if (hasThis) {
      add("this", classes.get(0).asType(), 0, null);
      names.add("this");
    }
    for (TypeElement type : classes) {
      addMembersOf(type, hasThis);
      hasThis &= !type.getModifiers().contains(Modifier.STATIC);
    }
    for (Value owner : new ArrayList<>(values)) {
      addPartsOf(owner);
    }
    for (TypeElement type : program.classes) {
      for (Member member : membersOf(type.asType())) {
        if (member.parameters == null && member.has(Modifier.STATIC) && !classes.contains(type)) {
          add(program.nameOf(type) + "." + member.name, member.result, 1, member.element);
        }
      }
    }
  }

  private static boolean isStatic(Program program, TreePath place) {
    TreePath member = place;
    while (!(member.getParentPath().getLeaf() instanceof ClassTree)) {
      if (FileScanner.callsAConstructor(member.getLeaf())) {
        return true;
      }
      member = member.getParentPath();
    }
    Element element = program.trees.getElement(member);
    return element == null ? member.getLeaf() instanceof BlockTree && ((BlockTree) member.getLeaf()).isStatic()
        : element.getModifiers().contains(Modifier.STATIC);
  }

  private void addMembersOf(TypeElement type, boolean hasThis) {
    for (Member member : membersOf(type.asType())) {
      if (!hasThis && !member.has(Modifier.STATIC)) {
        continue;
      }
      if (member.parameters == null) {
        String owner = member.has(Modifier.STATIC) ? program.nameOf(type) + "." : "this.";
        boolean isHidden = values.stream().anyMatch(value -> value.text.equals(member.name));
        add(isHidden ? owner + member.name : member.name, member.result, 0, member.element);
      } else if (program.classes.contains(member.element.getEnclosingElement())) {
        methods.add(member);
        if (member.asAValue() != null) {
          add(member.asAValue(), member.result, 1, null);
        }
      }
      names.add(member.name);
    }
  }

  private void addPartsOf(Value owner) {
    if (owner.type.getKind() == TypeKind.ARRAY) {
      add(owner.text + ".length", program.types.getPrimitiveType(TypeKind.INT), 2, null);
    }
    for (Member member : owner.text.equals("this") ? Collections.<Member>emptyList() : membersOf(owner.type)) {
      boolean isWanted = program.declares(owner.type) || member.name.matches("size|length|isEmpty");
      if (isWanted && member.asAValue() != null && !member.has(Modifier.STATIC)) {
        add(owner.text + "." + member.asAValue(), member.result, owner.distance + 2, member.element);
      }
    }
  }

  private Value add(String text, TypeMirror type, int distance, Element element) {
    Value value = new Value();
    value.text = text;
    value.type = type;
    value.distance = distance;
    value.isAssignable = isAssignable(element);
    values.add(value);
    return value;
  }

  boolean isAssignable(Element element) {
    return element instanceof VariableElement && !element.getModifiers().contains(Modifier.FINAL)
        && !program.fixedLocals.contains(element);
  }

  /** The fields and methods of a type that may be used here. */
  List<Member> membersOf(TypeMirror type) {
    List<Member> found = new ArrayList<>();
    for (Element element : program.membersOf(type)) {
      if (element.getModifiers().contains(Modifier.PRIVATE) && !isInThisFile(element)) {
        continue;
      }
      Member member = new Member();
      member.element = element;
      member.name = element.getSimpleName().toString();
      member.result = program.typeAsMemberOf(type, element);
      if (member.result instanceof ExecutableType) {
        member.parameters = ((ExecutableType) member.result).getParameterTypes();
        member.result = ((ExecutableType) member.result).getReturnType();
      }
      found.add(member);
    }
    return found;
  }

  private boolean isInThisFile(Element element) {
    return element != null && (classes.contains(element) || isInThisFile(element.getEnclosingElement()));
  }

  /** The texts of those snippets that could stand here. */
  Set<String> usable(List<Program.Snippet> snippets) {
    Set<String> texts = new LinkedHashSet<>();
    snippets.stream().filter(snippet -> names.containsAll(snippet.names)).forEach(snippet -> texts.add(snippet.text));
    return texts;
  }
}
