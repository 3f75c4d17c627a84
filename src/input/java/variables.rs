//! Declaring, finding and changing variables.

use tree_sitter::Node;

use super::number::{Number, Primitive};
use super::program::ClassId;
use super::reader::{Frame, Reader};
use super::value::{Uncertainty, Value, Variable, VariableScope};
use crate::input::error::ReadError;
use crate::input::java_tree::children;

/// The location of a variable: a local with the index of its scope, or a field of a class.
#[derive(Clone, Copy)]
pub(super) enum Place<'t> {
    Local(usize, &'t str),
    Field(ClassId, &'t str),
}

impl<'t> Reader<'_, 't> {
    /// Looks `name` up among the local variables, and then among the fields of the enclosing
    /// classes.
    pub fn find(&mut self, name: &'t str) -> Result<Option<Place<'t>>, ReadError> {
        if let Some(depth) = self
            .frame
            .scopes
            .iter()
            .rposition(|scope| scope.contains_key(name))
        {
            return Ok(Some(Place::Local(depth, name)));
        }
        for class in self.program.outward_from(self.frame.class) {
            self.clock += 1;
            if let Some(place) = self.find_field(class, name)? {
                return Ok(Some(place));
            }
        }
        Ok(None)
    }

    pub fn find_field(
        &mut self,
        class: ClassId,
        name: &'t str,
    ) -> Result<Option<Place<'t>>, ReadError> {
        self.load(class)?;
        Ok(self.fields[&class]
            .contains_key(name)
            .then_some(Place::Field(class, name)))
    }

    pub fn variable(&mut self, place: Place<'t>) -> Option<&mut Variable> {
        match place {
            Place::Local(depth, name) => self.frame.scopes.get_mut(depth)?.get_mut(name),
            Place::Field(class, name) => self.fields.get_mut(&class)?.get_mut(name),
        }
    }

    /// Stores `value` in a variable, and returns it converted to the variable's type. If the
    /// assignment might not run exactly once, the variable becomes unknown instead.
    pub fn assign(&mut self, place: Place<'t>, value: Value, node: Node<'t>) -> Value {
        let Some(variable) = self.variable(place) else {
            return value;
        };
        let (created_at, unstable) = (variable.created_at, variable.unstable.clone());
        let value = converted(value, variable.primitive, node);
        match unstable.or_else(|| self.uncertainty_of_change(created_at)) {
            Some(uncertainty) => {
                self.lose_track_of(&value, &uncertainty, node);
                self.forget(place, &uncertainty, self.context.deferred, node);
            }
            None => {
                if let Some(variable) = self.variable(place) {
                    variable.value = value.clone();
                }
            }
        }
        value
    }

    /// Makes a variable's value unknown. If `permanently` is true, later assignments do not make it
    /// known again.
    fn forget(
        &mut self,
        place: Place<'t>,
        uncertainty: &Uncertainty,
        permanently: bool,
        node: Node<'t>,
    ) {
        let Some(variable) = self.variable(place) else {
            return;
        };
        if permanently {
            variable.unstable = Some(uncertainty.clone());
        }
        let old = std::mem::replace(&mut variable.value, Value::Unknown(uncertainty.clone()));
        self.lose_track_of(&old, uncertainty, node);
    }

    /// Makes every field called `name` unknown, in every class. This handles an assignment to a
    /// field whose owner the reader does not know.
    pub fn forget_fields_named(&mut self, name: &'t str, node: Node<'t>) -> Result<(), ReadError> {
        for class in 0..self.program.classes.len() {
            self.clock += 1;
            if let Some(place) = self.find_field(class, name)? {
                self.forget(
                    place,
                    &Uncertainty::new("the assignment", node),
                    self.context.deferred,
                    node,
                );
            }
        }
        Ok(())
    }

    /// Makes unknown every field that is reassigned anywhere in the file, or that holds a
    /// `PlayingField`.
    pub fn forget_changing_fields(&mut self, uncertainty: &Uncertainty) {
        for (name, variable) in self.fields.values_mut().flatten() {
            self.clock += 1;
            if self.program.reassigned.contains(name) || matches!(variable.value, Value::Field(..))
            {
                variable.value = Value::Unknown(uncertainty.clone());
            }
        }
    }

    /// Follows a declaration. It declares fields if `class` is given, and local variables
    /// otherwise.
    pub fn declare(
        &mut self,
        declaration: Node<'t>,
        class: Option<ClassId>,
    ) -> Result<(), ReadError> {
        let type_name = self.program.text_in(declaration, "type");
        for declarator in declarators(declaration) {
            let name = self.program.text_in(declarator, "name");
            let mut primitive = Primitive::named(type_name);
            let value = match (declarator.child_by_field_name("value"), primitive) {
                (Some(initializer), _) => self.visit(initializer)?,
                (None, Some(_)) if class.is_some() => Value::Number(Number::Int(0)),
                (None, _) => {
                    Value::unknown(format!("`{name}`, declared with no value"), declarator)
                }
            };
            let mut unstable = None;
            if let ("var", Value::Number(number)) = (type_name, &value) {
                primitive = Some(number.primitive());
                // The reader stores a byte, a short or a char as an int. If this `var` may have one
                // of those types, we cannot tell where a later change would overflow, so such a
                // change makes it unknown.
                let is_surely_wide = number.primitive() > Primitive::Int
                    || declarator
                        .child_by_field_name("value")
                        .is_some_and(|value| self.is_an_int(value));
                if !is_surely_wide {
                    unstable = Some(Uncertainty::new("the type of the `var`", declarator));
                }
            }
            let variable = Variable {
                unstable,
                ..Variable::new(
                    converted(value, primitive, declarator),
                    primitive,
                    self.clock,
                )
            };
            let scope = match class {
                Some(class) => self.fields.get_mut(&class),
                None => self.frame.scopes.last_mut(),
            };
            if let Some(scope) = scope {
                scope.insert(name, variable);
            }
        }
        Ok(())
    }

    /// Whether an expression that the reader evaluated as an `int` is certain to have that type in
    /// Java, and not `byte`, `short` or `char`.
    fn is_an_int(&mut self, node: Node<'t>) -> bool {
        match node.kind() {
            "identifier" => {
                let place = self.find(self.program.text_of(node)).ok().flatten();
                place
                    .and_then(|place| self.variable(place))
                    .is_some_and(|variable| {
                        variable.primitive == Some(Primitive::Int) && variable.unstable.is_none()
                    })
            }
            "cast_expression" => self.program.text_in(node, "type") == "int",
            "parenthesized_expression" => children(node)
                .first()
                .is_some_and(|&inner| self.is_an_int(inner)),
            kind => {
                kind.ends_with("integer_literal")
                    || ["binary_expression", "unary_expression", "method_invocation"]
                        .contains(&kind)
            }
        }
    }

    /// Initializes a class's static fields at its first use, as Java does.
    pub fn load(&mut self, class: ClassId) -> Result<(), ReadError> {
        let is_circular = self.loading.contains(&class)
            && self.loading.last() != Some(&class)
            && class != self.first_class;
        if is_circular && let Some(member) = self.program.classes[class].initializers.first() {
            return Err(ReadError::unsure(
                member.node.start_byte(),
                "the static fields of two classes depend on each other",
            ));
        }
        if self.fields.contains_key(&class) {
            return Ok(());
        }
        let mut fields = VariableScope::new();
        for declarator in self.program.classes[class]
            .initializers
            .iter()
            .flat_map(|member| declarators(member.node))
        {
            let name = self.program.text_in(declarator, "name");
            let early = Value::unknown(format!("`{name}` before its declaration"), declarator);
            fields.insert(name, Variable::new(early, None, 0));
        }
        self.fields.insert(class, fields);
        self.loading.push(class);
        self.initialize(class, true)?;
        self.loading.pop();
        Ok(())
    }

    /// Initializes the instance fields of a new object of `class`. The reader keeps only one set of
    /// fields for each class, so once there is a second object, only the constant fields stay
    /// known.
    pub fn instantiate(&mut self, class: ClassId, node: Node<'t>) -> Result<(), ReadError> {
        self.load(class)?;
        if self.instantiated.insert(class) {
            return self.initialize(class, false);
        }
        let uncertainty = Uncertainty::new("which object is meant, since there is another", node);
        for member in self.program.classes[class]
            .initializers
            .iter()
            .filter(|member| !member.is_static)
        {
            self.clock += 1 + member.node.child_count() as usize;
            if member.node.kind() == "block" {
                self.with_uncertainty(uncertainty.clone(), |reader| reader.visit(member.node))?;
            }
            for declarator in declarators(member.node) {
                let name = self.program.text_in(declarator, "name");
                let is_literal = declarator
                    .child_by_field_name("value")
                    .is_some_and(|value| value.kind().ends_with("_literal"));
                if !is_literal || self.program.reassigned.contains(name) {
                    self.with_uncertainty(uncertainty.clone(), |reader| {
                        reader.visit_child(declarator, "value")
                    })?;
                    self.forget(Place::Field(class, name), &uncertainty, true, node);
                }
            }
        }
        Ok(())
    }

    /// Runs the class's static initializers if `statics` is true, and its instance initializers
    /// otherwise.
    fn initialize(&mut self, class: ClassId, statics: bool) -> Result<(), ReadError> {
        self.in_frame(
            Frame {
                class,
                ..Frame::default()
            },
            |reader| {
                for member in reader.program.classes[class]
                    .initializers
                    .iter()
                    .filter(|member| member.is_static == statics)
                {
                    if member.node.kind().ends_with("_declaration") {
                        reader.declare(member.node, Some(class))?;
                    } else {
                        reader.visit(member.node)?;
                    }
                }
                Ok(())
            },
        )
        .map(drop)
    }
}

fn declarators(declaration: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    children(declaration)
        .into_iter()
        .filter(|part| part.kind() == "variable_declarator")
}

/// Converts a number to the type of the variable that it is assigned to. Other values are
/// unchanged.
fn converted(value: Value, primitive: Option<Primitive>, node: Node<'_>) -> Value {
    let Value::Number(number) = value else {
        return value;
    };
    let widened = primitive.and_then(|primitive| number.widen(primitive));
    widened
        .ok_or_else(|| Uncertainty::new("a number that does not suit its variable's type", node))
        .into()
}
