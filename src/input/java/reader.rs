//! The reader's state, and where it starts to follow a program.

use std::collections::{HashMap, HashSet};

use tree_sitter::Node;

use super::game_numbers::{Numbering, ScopeEntry};
use super::play::Play;
use super::precheck::{MAX_DEPTH, too_deep};
use super::program::{ClassId, Method, Program};
use super::value::{Uncertainty, Value, VariableScope};
use crate::input::error::ReadError;

/// Calls can multiply the work far past the size of the file.
const MAX_STEPS: usize = 1_000_000;

pub(super) struct Reader<'p, 't> {
    pub program: &'p Program<'t>,
    pub plays: Vec<Play>,
    pub numbering: Numbering,
    pub frame: Frame<'t>,
    /// The fields of each class that has been loaded.
    pub fields: HashMap<ClassId, VariableScope<'t>>,
    pub instantiated: HashSet<ClassId>,
    /// The classes whose static fields are being set up, outermost first.
    pub loading: Vec<ClassId>,
    /// The class of `main`, which Java sets up before any other.
    pub first_class: ClassId,
    /// The bodies of the methods being followed, outermost first.
    pub call_stack: Vec<Node<'t>>,
    pub context: Context,
    /// Set once the program may have stopped.
    pub may_have_exited: Option<Uncertainty>,
    /// Set once the rest of a `try` may have been skipped. With the time at which that `try` began.
    pub may_have_thrown: Option<(usize, Uncertainty)>,
    /// The work done so far, in steps, which also dates variables and plays.
    pub clock: usize,
    depth: usize,
}

/// One call of a method.
#[derive(Default)]
pub(super) struct Frame<'t> {
    pub class: ClassId,
    pub method: &'t str,
    /// Innermost last.
    pub scopes: Vec<VariableScope<'t>>,
    pub may_have_returned: Option<Uncertainty>,
    pub returned: Option<Value>,
}

/// What the constructs around the current code make uncertain.
#[derive(Clone, Default)]
pub(super) struct Context {
    /// The code may run any number of times, or not at all.
    pub unsure: Option<Uncertainty>,
    /// The code may run at any later time, as a lambda does.
    pub deferred: bool,
    /// Since this time the code may be cut short by an exception, and what is older would live on.
    pub caught: Option<(usize, Uncertainty)>,
}

impl<'p, 't> Reader<'p, 't> {
    pub fn new(program: &'p Program<'t>) -> Self {
        Self {
            program,
            plays: Vec::new(),
            numbering: Numbering::default(),
            frame: Frame::default(),
            fields: HashMap::new(),
            instantiated: HashSet::new(),
            loading: Vec::new(),
            first_class: 0,
            call_stack: Vec::new(),
            context: Context::default(),
            may_have_exited: None,
            may_have_thrown: None,
            clock: 0,
            depth: 0,
        }
    }

    /// The plays that `main` sets up. Failing any, those of the methods that nothing calls, as in JUnit.
    pub fn read_plays(mut self) -> Result<Vec<ScopeEntry>, ReadError> {
        let mut methods: Vec<&Method<'t>> = self.program.methods_named.values().flatten().collect();
        methods.sort_by_key(|method| method.body.start_byte());
        let main = self.program.main()?;
        self.first_class = main
            .or(methods.first().copied())
            .map_or(0, |method| method.class);
        self.program
            .check_initializers_are_independent(self.first_class)?;
        if let Some(main) = main {
            self.start_at(main, main.is_static)?;
        }
        if self.plays.is_empty() {
            methods.retain(|method| {
                method.name != "main" && !self.program.called.contains(method.name)
            });
            (0..self.program.classes.len()).try_for_each(|class| self.load(class))?;
            methods
                .into_iter()
                .try_for_each(|method| self.start_at(method, false))?;
        }
        Ok(self.numbering.entries(&self.plays))
    }

    /// Unless it `runs_first`, a constructor, a set-up method or another test may have changed any field.
    fn start_at(&mut self, method: &Method<'t>, runs_first: bool) -> Result<(), ReadError> {
        self.may_have_exited = None;
        if !method.is_static && !self.instantiated.contains(&method.class) {
            self.instantiate(method.class, method.body)?;
        }
        if !runs_first {
            self.forget_changing_fields(&Uncertainty::new(
                "what runs before the method",
                method.body,
            ));
        }
        self.follow(method, &[]).map(drop)
    }

    /// Follows a statement or an expression.
    pub fn visit(&mut self, node: Node<'t>) -> Result<Value, ReadError> {
        self.clock += 1 + node.child_count() as usize / 8;
        if self.depth == MAX_DEPTH {
            return Err(too_deep(node.start_byte()));
        }
        if self.clock > MAX_STEPS {
            return Err(ReadError::unsure(
                node.start_byte(),
                "following the program passes the limit of 1,000,000 steps",
            ));
        }
        self.depth += 1;
        let value = if self.statement(node)? {
            Value::unknown("the branch", node)
        } else {
            self.expression(node)?
        };
        self.depth -= 1;
        Ok(value)
    }

    pub fn visit_field(&mut self, node: Node<'t>, field: &str) -> Result<Value, ReadError> {
        match node.child_by_field_name(field) {
            Some(child) => self.visit(child),
            None => Ok(Value::unknown("a missing value", node)),
        }
    }

    /// Why the current code might not run exactly once.
    pub fn uncertainty(&self) -> Option<Uncertainty> {
        self.context
            .unsure
            .as_ref()
            .or(self.frame.may_have_returned.as_ref())
            .or(self.may_have_exited.as_ref())
            .cloned()
    }

    /// Why the current code might not change, exactly once, something that was made at time `born`.
    pub fn doubt_about(&self, born: usize) -> Option<Uncertainty> {
        let caught = self
            .context
            .caught
            .as_ref()
            .filter(|(since, _)| born < *since);
        self.uncertainty()
            .or_else(|| caught.map(|(_, uncertainty)| uncertainty.clone()))
    }

    /// Notes code that may throw. That matters only where something catches it, and the program goes on.
    pub fn may_throw(&mut self) {
        self.may_have_thrown = self.context.caught.clone();
    }

    pub fn within<T>(&mut self, context: Context, follow: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.context, context);
        let result = follow(self);
        self.context = outer;
        result
    }

    /// Follows code that may run any number of times, or not at all.
    pub fn unsure<T>(
        &mut self,
        uncertainty: Uncertainty,
        follow: impl FnOnce(&mut Self) -> T,
    ) -> T {
        self.within(
            Context {
                unsure: Some(uncertainty),
                ..self.context.clone()
            },
            follow,
        )
    }
}
