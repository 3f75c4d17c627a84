use std::fmt;

use super::Team;

/// Text that is split into styled spans, so that drawing code can colour names without parsing the
/// text.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sentence(pub Vec<Span>);

#[derive(Clone, Debug, PartialEq)]
pub struct Span {
    pub text: String,
    pub tone: TextStyle,
    /// Whether word wrapping should avoid breaking this span, as for the point `(3, 4)`.
    pub is_unbroken: bool,
    /// The id of the piece that this span names, if any.
    pub about: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TextStyle {
    Plain,
    Strong,
    Muted,
    Alarm,
    Name(Team),
}

/// Joins anything that converts to a [`Sentence`].
macro_rules! sentence {
    ($($part:expr),* $(,)?) => {
        $crate::scene::Sentence::default()$(.then($part))*
    };
}

pub(crate) use sentence;

impl Sentence {
    pub fn toned(tone: TextStyle, text: impl Into<String>) -> Self {
        Self(vec![Span {
            text: text.into(),
            tone,
            is_unbroken: matches!(tone, TextStyle::Name(_)),
            about: None,
        }])
    }

    pub fn name(team: Team, text: impl Into<String>) -> Self {
        Self::toned(TextStyle::Name(team), text)
    }

    pub fn strong(text: impl Into<String>) -> Self {
        Self::toned(TextStyle::Strong, text)
    }

    pub fn muted(text: impl Into<String>) -> Self {
        Self::toned(TextStyle::Muted, text)
    }

    pub fn unbroken(text: impl Into<String>) -> Self {
        Self(vec![Span {
            text: text.into(),
            tone: TextStyle::Plain,
            is_unbroken: true,
            about: None,
        }])
    }

    /// Records that this text is the name of the piece with this id.
    pub fn about(mut self, id: usize) -> Self {
        self.0.iter_mut().for_each(|span| span.about = Some(id));
        self
    }

    /// Returns the ids of the pieces that the sentence mentions.
    pub fn named_pieces(&self) -> Vec<usize> {
        self.0.iter().filter_map(|span| span.about).collect()
    }

    pub fn then(mut self, more: impl Into<Self>) -> Self {
        self.0.extend(more.into().0);
        self
    }

    pub fn joined(parts: impl IntoIterator<Item = Self>, separator: &str) -> Self {
        let join = |all: Self, part: Self| all.then(separator).then(part);
        parts.into_iter().reduce(join).unwrap_or_default()
    }

    /// Splits the sentence at each line break.
    pub fn lines(&self) -> Vec<Self> {
        let mut lines = Vec::new();
        let mut line = Self::default();
        for span in &self.0 {
            for (index, text) in span.text.split('\n').enumerate() {
                if index > 0 {
                    lines.push(std::mem::take(&mut line));
                }
                let text = text.trim_end_matches('\r').to_owned();
                line.0.push(Span { text, ..*span });
            }
        }
        lines.push(line);
        lines
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl From<&str> for Sentence {
    fn from(text: &str) -> Self {
        Self::toned(TextStyle::Plain, text)
    }
}

impl From<String> for Sentence {
    fn from(text: String) -> Self {
        Self::toned(TextStyle::Plain, text)
    }
}

impl From<Option<Self>> for Sentence {
    fn from(words: Option<Self>) -> Self {
        words.unwrap_or_default()
    }
}

impl fmt::Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|span| f.write_str(&span.text))
    }
}
