//! The state of the reader, and the methods that start stepping through a program.

use std::collections::{HashMap, HashSet};

use tree_sitter::Node;

use super::game_numbers::{LabelledPlay, Numbering};
use super::play::Play;
use super::precheck::{MAX_DEPTH, too_deep};
use super::program::{ClassId, Method, Program};
use super::value::{Uncertainty, Value, VariableScope};
use crate::input::error::ReadError;

/// The limit on the reader's work. It is needed because a method is followed again at each call, so
/// a small file can take very many steps.
const MAX_STEPS: usize = 1_000_000;

/// Steps through a Java program and collects the plays that it sets up.
pub(super) struct Reader<'p, 't> {
    pub program: &'p Program<'t>,
    pub plays: Vec<Play>,
    pub numbering: Numbering,
    pub frame: Frame<'t>,
    /// The fields of each class that has been loaded.
    pub fields: HashMap<ClassId, VariableScope<'t>>,
    /// The classes of which an object has been created.
    pub instantiated: HashSet<ClassId>,
    /// The classes whose static fields are being set up, outermost first.
    pub loading: Vec<ClassId>,
    /// The class of `main`, which Java sets up before any other.
    pub first_class: ClassId,
    /// The bodies of the methods being followed, outermost first.
    pub call_stack: Vec<Node<'t>>,
    pub context: Context,
    /// Set after code that may have ended the program, such as `System.exit` or `throw`.
    pub may_have_exited: Option<Uncertainty>,
    /// Set after code in a `try` that may have thrown, which would skip the rest of that `try`. The
    /// number is the value of `clock` when the `try` began.
    pub may_have_thrown: Option<(usize, Uncertainty)>,
    /// The number of steps taken so far. It limits the work, and also serves as a timestamp for
    /// when a variable or a play was created.
    pub clock: usize,
    depth: usize,
}

/// The state of one call of a method.
#[derive(Default)]
pub(super) struct Frame<'t> {
    pub class: ClassId,
    pub method: &'t str,
    /// The local variables of each open block, with the innermost block last.
    pub scopes: Vec<VariableScope<'t>>,
    /// Set after a `return` that may or may not have run.
    pub may_have_returned: Option<Uncertainty>,
    /// The returned value, after a `return` that is certain to have run.
    pub returned: Option<Value>,
}

/// What the enclosing loops, branches, lambdas and `try` blocks mean for the current code.
#[derive(Clone, Default)]
pub(super) struct Context {
    /// Set if the current code may run any number of times, or not at all, as in a loop or a
    /// branch.
    pub unsure: Option<Uncertainty>,
    /// Whether the current code may run at some later time, as the body of a lambda does.
    pub deferred: bool,
    /// Set inside a `try` that has a `catch`, with the value of `clock` when the `try` began. An
    /// exception could skip a change to anything created before then, and the program would still
    /// go on to use it.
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

    /// Returns the plays that `main` sets up. If there are none, returns the plays of the methods
    /// that nothing calls, such as JUnit tests.
    pub fn read_plays(mut self) -> Result<Vec<LabelledPlay>, ReadError> {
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

    /// Follows `method` as an entry point of the program. If `runs_first` is false, other code such
    /// as another test may have run before it, so the fields that can change become unknown.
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

    /// Follows a statement or an expression, and returns what is known about its value.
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

    /// Visits the child of `node` that tree-sitter calls `field`.
    pub fn visit_child(&mut self, node: Node<'t>, field: &str) -> Result<Value, ReadError> {
        match node.child_by_field_name(field) {
            Some(child) => self.visit(child),
            None => Ok(Value::unknown("a missing value", node)),
        }
    }

    /// Returns the reason why the current code might not run exactly once, or `None` if it is
    /// certain to.
    pub fn uncertainty(&self) -> Option<Uncertainty> {
        self.context
            .unsure
            .as_ref()
            .or(self.frame.may_have_returned.as_ref())
            .or(self.may_have_exited.as_ref())
            .cloned()
    }

    /// Returns the reason why the current code might not make its change exactly once to a variable
    /// or a play that was created at time `created_at`. Unlike `uncertainty`, this considers
    /// exceptions.
    pub fn uncertainty_of_change(&self, created_at: usize) -> Option<Uncertainty> {
        let caught = self
            .context
            .caught
            .as_ref()
            .filter(|(since, _)| created_at < *since);
        self.uncertainty()
            .or_else(|| caught.map(|(_, uncertainty)| uncertainty.clone()))
    }

    /// Records that the current code may throw an exception. This has an effect only inside a `try`
    /// with a `catch`, because only there does the program continue afterwards.
    pub fn may_throw(&mut self) {
        self.may_have_thrown = self.context.caught.clone();
    }

    /// Calls `follow` with `context` in effect, and then restores the previous context.
    pub fn within<T>(&mut self, context: Context, follow: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.context, context);
        let result = follow(self);
        self.context = outer;
        result
    }

    /// Follows code that may run at any later time.
    pub fn as_deferred<T>(&mut self, follow: impl FnOnce(&mut Self) -> T) -> T {
        let mut context = self.context.clone();
        context.deferred = true;
        self.within(context, follow)
    }

    /// Follows code that may run any number of times, or not at all.
    pub fn with_uncertainty<T>(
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
