/// A value with every earlier state of it, for undo and redo.
pub struct History<T> {
    past: Vec<T>,
    present: T,
    future: Vec<T>,
    /// Whether the step that the next change would join has begun.
    step_is_open: bool,
}

impl<T> History<T> {
    pub fn new(present: T) -> Self {
        Self {
            past: Vec::new(),
            present,
            future: Vec::new(),
            step_is_open: false,
        }
    }

    pub fn present(&self) -> &T {
        &self.present
    }

    /// Changes made before the next [`end_step`](Self::end_step) are undone together, as a drag should be.
    pub fn change(&mut self, value: T) {
        let before = std::mem::replace(&mut self.present, value);
        if !std::mem::replace(&mut self.step_is_open, true) {
            self.past.push(before);
        }
        self.future.clear();
    }

    pub fn end_step(&mut self) {
        self.step_is_open = false;
    }

    /// Tells whether there was anything to undo.
    pub fn undo(&mut self) -> bool {
        self.end_step();
        self.past
            .pop()
            .map(|value| {
                self.future
                    .push(std::mem::replace(&mut self.present, value))
            })
            .is_some()
    }

    /// Tells whether there was anything to redo.
    pub fn redo(&mut self) -> bool {
        self.end_step();
        self.future
            .pop()
            .map(|value| self.past.push(std::mem::replace(&mut self.present, value)))
            .is_some()
    }
}
