//! Calls of methods and constructors.

use tree_sitter::Node;

use super::number::Number;
use super::program::{ClassId, Method};
use super::reader::{Context, Frame, Reader};
use super::value::{Argument, Uncertainty, Value, Variable};
use crate::input::error::{ReadError, excerpt};
use crate::input::java_tree::children;

impl<'p, 't> Reader<'p, 't> {
    /// Follows a method call, and returns what is known about its result.
    pub fn call(&mut self, node: Node<'t>) -> Result<Value, ReadError> {
        let name = self.program.text_in(node, "name");
        let object = node
            .child_by_field_name("object")
            .map(|object| self.visit(object))
            .transpose()?;
        let arguments = self.arguments(node)?;
        let uncertainty = Uncertainty::new(format!("the call of `{}`", excerpt(name)), node);
        if let Some(Value::Field(play, indirect)) = object {
            let answer = self.call_on_field(play, indirect, name, &arguments, node);
            return Ok(answer.map_or(Value::Unknown(uncertainty), Value::Truth));
        }

        let candidates = self.methods(name, arguments.len());
        let classes: Vec<ClassId> = match object {
            None => self.program.outward_from(self.frame.class).collect(),
            Some(Value::Class(class)) => vec![class],
            Some(_) => Vec::new(),
        };
        self.clock += classes.len() * (candidates.len() + 1);
        let owner = classes
            .into_iter()
            .find(|class| candidates.iter().any(|method| method.class == *class));
        let owned: Vec<_> = candidates
            .iter()
            .copied()
            .filter(|method| Some(method.class) == owner)
            .collect();
        // An instance method could be overridden by another method of the same name, so we are sure
        // which one runs only if it is static or the only candidate.
        if let [method] = owned[..]
            && (method.is_static || candidates.len() == 1)
        {
            // The reader does not convert a returned number to the method's return type, so it
            // trusts only returned objects.
            let object = self
                .follow(method, &arguments)?
                .filter(|value| matches!(value, Value::Field(..) | Value::Class(_)));
            return Ok(object.unwrap_or(Value::Unknown(uncertainty)));
        }
        self.follow_any_of(&candidates, &arguments, &uncertainty)?;
        if owner.is_some() {
            return Ok(Value::Unknown(uncertainty));
        }
        Self::check_adds_no_player(name, object.as_ref(), node)?;
        if name == "playBall"
            || self
                .program
                .may_be_another_files_class(self.program.text_in(node, "object"))
        {
            self.note_unknown_plays(None, &uncertainty, node);
        }
        Ok(self.library_call(name, &arguments, uncertainty, node))
    }

    /// Handles a call of a method that the file does not declare. Only some `Math` functions have a
    /// known result.
    fn library_call(
        &mut self,
        name: &str,
        arguments: &[Argument<'t>],
        uncertainty: Uncertainty,
        node: Node<'t>,
    ) -> Value {
        if self.is_math(node) {
            let numbers: Result<Vec<Number>, Uncertainty> = arguments
                .iter()
                .map(|given| given.value.number(given.node))
                .collect();
            if let Ok(Some(result)) = numbers.as_ref().map(|numbers| Number::math(name, numbers)) {
                return Value::Number(result);
            }
        }
        match (self.program.text_in(node, "object"), name) {
            (_, "exit" | "halt") => self.may_have_exited = Some(uncertainty.clone()),
            (
                "System.out" | "System.err" | "out" | "err",
                "print" | "println" | "printf" | "format",
            )
            | (_, "assertNotNull") => {}
            _ => {
                self.may_throw();
                self.lose_track_of_arguments(arguments, &uncertainty);
            }
        }
        Value::Unknown(uncertainty)
    }

    /// Follows a `new` expression.
    pub fn creation(&mut self, node: Node<'t>) -> Result<Value, ReadError> {
        let name = node
            .child_by_field_name("type")
            .map_or("", |written| self.program.simple_name(written));
        let arguments = self.arguments(node)?;
        let uncertainty = Uncertainty::new(format!("the call of `new {}`", excerpt(name)), node);
        let subclass = children(node)
            .into_iter()
            .find(|part| part.kind() == "class_body");
        if let Some(body) = subclass {
            self.visit(body)?;
        }
        if name == "PlayingField" {
            let value = self.begin_play(&arguments, node)?;
            if let Some(body) = subclass {
                self.lose_track_of(&value, &Uncertainty::new("the subclass", body), body);
            }
            return Ok(value);
        }
        let Some(&class) = self.program.class_named.get(name) else {
            self.may_throw();
            self.lose_track_of_arguments(&arguments, &uncertainty);
            if self.program.may_be_another_files_class(name) && subclass.is_none() {
                self.note_unknown_plays(None, &uncertainty, node);
            }
            return Ok(Value::Unknown(uncertainty));
        };
        self.instantiate(class, node)?;
        self.follow_callbacks(class, &uncertainty)?;
        if subclass.is_some() || self.program.classes[class].extends_another {
            self.follow_any_constructor(&arguments, &uncertainty)?;
            return Ok(Value::Unknown(uncertainty));
        }
        match self.methods(name, arguments.len())[..] {
            [constructor] => _ = self.follow(constructor, &arguments)?,
            ref several => {
                self.lose_track_of_arguments(&arguments, &uncertainty);
                self.follow_any_of(several, &arguments, &uncertainty)?;
            }
        }
        Ok(Value::Class(class))
    }

    /// Follows the methods of `class` that library code may call even though the file never does,
    /// such as `run` and `toString`.
    fn follow_callbacks(
        &mut self,
        class: ClassId,
        uncertainty: &Uncertainty,
    ) -> Result<(), ReadError> {
        let program = self.program;
        let may_override = |method: &Method<'t>| {
            program.classes[class].inherits
                || ["toString", "equals", "hashCode"].contains(&method.name)
        };
        let is_uncalled = |method: &Method<'t>| {
            !program.called.contains(method.name) && !program.class_named.contains_key(method.name)
        };
        let all = program.methods_named.values().flatten();
        let mut methods: Vec<_> = all
            .filter(|method| {
                method.class == class
                    && !method.is_static
                    && may_override(method)
                    && is_uncalled(method)
            })
            .collect();
        self.clock += program.methods_named.len();
        methods.sort_by_key(|method| method.body.start_byte());
        self.as_deferred(|reader| reader.follow_any_of(&methods, &[], uncertainty))
    }

    /// Follows a `this(...)` or `super(...)` call in a constructor.
    pub fn constructor_call(&mut self, node: Node<'t>) -> Result<Value, ReadError> {
        let uncertainty = Uncertainty::new("the call of another constructor", node);
        let arguments = self.arguments(node)?;
        if self.context.unsure.is_none() {
            self.follow_any_constructor(&arguments, &uncertainty)?;
        }
        Ok(Value::Unknown(uncertainty))
    }

    /// Follows a method reference, such as `Class::method`. The method may be called at any later
    /// time.
    pub fn method_reference(&mut self, node: Node<'t>) -> Result<Value, ReadError> {
        let uncertainty = Uncertainty::new("the method reference", node);
        let pieces = children(node);
        self.visit_untracked(pieces.get(..1).unwrap_or_default(), &uncertainty)?;
        let name = pieces.last().map_or("", |name| self.program.text_of(*name));
        let methods: Vec<_> = self
            .program
            .methods_named
            .get(name)
            .into_iter()
            .flatten()
            .collect();
        self.as_deferred(|reader| reader.follow_any_of(&methods, &[], &uncertainty))?;
        Ok(Value::Unknown(uncertainty))
    }

    /// Follows a call of one of the file's methods. Returns the method's result if it is certain
    /// which `return` runs.
    pub fn follow(
        &mut self,
        method: &Method<'t>,
        arguments: &[Argument<'t>],
    ) -> Result<Option<Value>, ReadError> {
        // A recursive call is followed once, as code that may run any number of times. That finds
        // everything that deeper calls could change, so they are skipped.
        let passes = self
            .call_stack
            .iter()
            .filter(|body| **body == method.body)
            .count();
        if passes > 1 {
            return Ok(None);
        }
        let mut context = self.context.clone();
        if passes == 1 {
            context.unsure = Some(Uncertainty::new("the recursion in the method", method.body));
        }
        self.load(method.class)?;
        let scopes = vec![self.parameters(method, arguments).collect()];
        let frame = Frame {
            class: method.class,
            method: method.name,
            scopes,
            ..Frame::default()
        };
        self.call_stack.push(method.body);
        let returned = self.within(context, |reader| {
            reader.in_frame(frame, |reader| reader.visit(method.body).map(drop))
        });
        self.call_stack.pop();
        returned
    }

    /// Calls `follow` with `frame` as the current method call. Returns the value of a `return` that
    /// is certain to run.
    pub fn in_frame(
        &mut self,
        frame: Frame<'t>,
        follow: impl FnOnce(&mut Self) -> Result<(), ReadError>,
    ) -> Result<Option<Value>, ReadError> {
        let context = Context {
            unsure: self.uncertainty(),
            ..self.context.clone()
        };
        let caller = std::mem::replace(&mut self.frame, frame);
        self.within(context, follow)?;
        Ok(std::mem::replace(&mut self.frame, caller).returned)
    }

    /// Creates the variables for a method's parameters. Their values are unknown, except that a
    /// `PlayingField` can still be played through one.
    fn parameters(
        &mut self,
        method: &Method<'t>,
        arguments: &[Argument<'t>],
    ) -> impl Iterator<Item = (&'t str, Variable)> {
        self.clock += method.parameters.len();
        method
            .parameters
            .iter()
            .enumerate()
            .map(move |(place, &parameter)| {
                let declarator = children(parameter)
                    .into_iter()
                    .find(|part| part.kind() == "variable_declarator");
                let name = self
                    .program
                    .text_in(declarator.unwrap_or(parameter), "name");
                let uncertainty =
                    Uncertainty::new(format!("the parameter `{}`", excerpt(name)), parameter);
                if declarator.is_some() {
                    self.lose_track_of_arguments(
                        arguments.get(place..).unwrap_or_default(),
                        &uncertainty,
                    );
                }
                let value = match arguments.get(place).map(|argument| &argument.value) {
                    Some(Value::Field(play, _)) => Value::Field(*play, Some(uncertainty)),
                    _ => Value::Unknown(uncertainty),
                };
                (name, Variable::new(value, None, self.clock))
            })
    }

    /// Follows each of `methods` as code that may or may not run, because we cannot tell which one
    /// is called.
    fn follow_any_of(
        &mut self,
        methods: &[&Method<'t>],
        arguments: &[Argument<'t>],
        uncertainty: &Uncertainty,
    ) -> Result<(), ReadError> {
        self.with_uncertainty(uncertainty.clone(), |reader| {
            methods
                .iter()
                .try_for_each(|method| reader.follow(method, arguments).map(drop))
        })
    }

    fn follow_any_constructor(
        &mut self,
        arguments: &[Argument<'t>],
        uncertainty: &Uncertainty,
    ) -> Result<(), ReadError> {
        let program = self.program;
        self.clock += program.class_named.len();
        let mut constructors: Vec<_> = program
            .class_named
            .keys()
            .filter_map(|name| program.methods_named.get(name))
            .flatten()
            .collect();
        constructors.sort_by_key(|constructor| constructor.body.start_byte());
        self.lose_track_of_arguments(arguments, uncertainty);
        self.follow_any_of(&constructors, &[], uncertainty)
    }

    /// Returns the file's methods that have this name and accept this number of arguments.
    fn methods(&mut self, name: &str, arguments: usize) -> Vec<&'p Method<'t>> {
        let named = self
            .program
            .methods_named
            .get(name)
            .map_or(&[][..], Vec::as_slice);
        self.clock += named.len();
        named
            .iter()
            .filter(|method| method.accepts(arguments))
            .collect()
    }

    fn arguments(&mut self, call: Node<'t>) -> Result<Vec<Argument<'t>>, ReadError> {
        let nodes = call
            .child_by_field_name("arguments")
            .map(children)
            .unwrap_or_default();
        nodes
            .into_iter()
            .map(|node| {
                Ok(Argument {
                    value: self.visit(node)?,
                    node,
                })
            })
            .collect()
    }

    /// Calls `lose_track_of` for each argument of a call that the reader does not follow.
    fn lose_track_of_arguments(&mut self, arguments: &[Argument<'t>], uncertainty: &Uncertainty) {
        for argument in arguments {
            self.lose_track_of(&argument.value, uncertainty, argument.node);
        }
    }
}
