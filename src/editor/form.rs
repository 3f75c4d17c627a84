//! The fields of a form, and parsing what is typed into them.

use crate::sim::Point;

/// Says which form is open: the selected player's values, or the size and name of the field.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FormKind {
    Selection,
    Field,
}

#[derive(Clone, Debug)]
pub struct FormField {
    /// The label that is shown. If the value has a key in scenario files, the label is that key.
    pub label: &'static str,
    pub text: String,
}

#[derive(Debug)]
pub struct FormError {
    /// The field that is wrong, if it is known.
    pub label: Option<&'static str>,
    pub message: String,
}

impl From<crate::sim::SetupError> for FormError {
    fn from(error: crate::sim::SetupError) -> Self {
        Self {
            label: Some(error.argument()),
            message: error.to_string(),
        }
    }
}

impl FormField {
    pub fn new(label: &'static str, value: impl ToString) -> Self {
        Self {
            label,
            text: value.to_string(),
        }
    }

    pub fn optional_text(&self) -> Option<String> {
        Some(self.text.clone()).filter(|text| !text.is_empty())
    }

    pub fn whole_number(&self) -> Result<usize, FormError> {
        self.text
            .trim()
            .parse()
            .map_err(|_| self.expected("a whole number"))
    }

    pub fn number(&self) -> Result<f64, FormError> {
        self.text
            .trim()
            .parse()
            .map_err(|_| self.expected("a number, such as 1.5"))
    }

    pub fn point(&self) -> Result<Point, FormError> {
        let parts = self
            .text
            .split([',', ' ', '(', ')', '[', ']'])
            .filter(|part| !part.is_empty());
        match parts.map(str::parse).collect::<Vec<_>>()[..] {
            [Ok(column), Ok(row)] => Ok(Point::new(column, row)),
            _ => Err(self.expected("a column and a row, such as 8, 4.5")),
        }
    }

    /// Returns an error that says what should have been typed into this field.
    pub fn expected(&self, what: &str) -> FormError {
        FormError {
            label: Some(self.label),
            message: format!("{}: expected {what}", self.label),
        }
    }
}
