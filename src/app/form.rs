//! Typing values into a dialog.

use tui_input::{Input, InputRequest};

use crate::editor::{FormError, FormField, FormKind};

pub struct Form {
    pub title: String,
    /// The label and the text box of each field. There is always at least one.
    pub fields: Vec<(&'static str, Input)>,
    pub focus: usize,
    /// Whether the user has not yet changed the focused field. Typing then replaces its whole
    /// value.
    pub is_fresh: bool,
    pub error: Option<String>,
    pub purpose: FormPurpose,
}

#[derive(Clone, Copy, PartialEq)]
pub enum FormPurpose {
    GoTo,
    SaveAs,
    Export,
    Edit(FormKind),
}

impl Form {
    pub fn new(title: String, purpose: FormPurpose, entries: Vec<FormField>) -> Self {
        let fields = entries
            .into_iter()
            .map(|entry| (entry.label, Input::new(entry.text)))
            .collect();
        Self {
            title,
            fields,
            focus: 0,
            is_fresh: true,
            error: None,
            purpose,
        }
    }

    pub fn entries(&self) -> Vec<FormField> {
        self.fields
            .iter()
            .map(|(label, input)| FormField::new(label, input.value()))
            .collect()
    }

    pub fn focus_on(&mut self, line: usize) {
        self.focus = line % self.fields.len();
        self.fields[self.focus].1.handle(InputRequest::GoToEnd);
        self.is_fresh = true;
    }

    pub fn move_focus(&mut self, lines: isize) {
        self.focus_on(self.focus + lines.rem_euclid(self.fields.len() as isize) as usize);
    }

    pub fn handle(&mut self, request: InputRequest) {
        match request {
            InputRequest::InsertChar(character) => self.insert(&character.to_string()),
            InputRequest::DeleteNextChar if self.is_fresh => self.touch().reset(),
            _ => _ = self.touch().handle(request),
        }
    }

    pub fn insert(&mut self, text: &str) {
        let is_at_the_start = self.fields[self.focus].1.value().is_empty();
        let digits = match text.trim().strip_prefix(['L', 'l']) {
            Some(rest) if is_at_the_start => rest,
            _ => text.trim(),
        };
        if self.purpose == FormPurpose::GoTo && !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return;
        }
        if self.is_fresh {
            self.touch().reset();
        }
        insert(self.touch(), text);
    }

    pub fn reject(&mut self, error: FormError) {
        let at_fault = self
            .fields
            .iter()
            .position(|(label, _)| Some(*label) == error.label);
        self.focus_on(at_fault.unwrap_or(self.focus));
        self.error = Some(error.message);
    }

    fn touch(&mut self) -> &mut Input {
        self.is_fresh = false;
        self.error = None;
        &mut self.fields[self.focus].1
    }
}

/// Inserts `text` at the cursor, with each line break turned into a space.
pub fn insert(input: &mut Input, text: &str) {
    let lines: Vec<&str> = text
        .split(['\r', '\n'])
        .filter(|line| !line.is_empty())
        .collect();
    let before: String = input
        .value()
        .chars()
        .take(input.cursor())
        .chain(lines.join(" ").chars())
        .collect();
    let after: String = input.value().chars().skip(input.cursor()).collect();
    let cursor = before.chars().count();
    *input = Input::new(before + &after).with_cursor(cursor);
}
