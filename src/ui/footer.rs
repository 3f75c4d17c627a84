//! The key hints at the bottom of the screen. Clicking a hint runs its command.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::Theme;
use super::charset::key_names;
use super::text::length;
use crate::app::PlaybackState;
use crate::app::keys::{self, Binding, Command, Scope};

const GAP: u16 = 2;
/// Six hints for the screen, and then help and quit. More would hide the ones that matter.
const MAX_HINTS: usize = 8;

pub struct Footer {
    pub scopes: Vec<Scope>,
    /// The playback state, which decides whether the hint for Space says play, pause or replay.
    pub state: Option<PlaybackState>,
    /// The word to show beside Esc in the viewer, such as "deselect". It is `None` if Esc would do
    /// nothing, and the hint is then left out.
    pub esc_hint: Option<&'static str>,
    pub is_a_lesson: bool,
    pub theme: Theme,
}

/// One clickable piece of a hint: a key's name or the word that describes it.
struct Label {
    text: String,
    is_key: bool,
    command: Command,
}

impl Footer {
    pub fn command_at(&self, area: Rect, point: Position) -> Option<Command> {
        self.labels(area)
            .into_iter()
            .find(|(_, place)| place.contains(point))
            .map(|(label, _)| label.command)
    }

    fn labels(&self, area: Rect) -> Vec<(Label, Rect)> {
        let mut shown: Vec<&Binding> = keys::bindings(&self.scopes)
            .filter(|binding| binding.hint.is_some())
            .filter(|binding| self.esc_hint.is_some() || !is_esc_in_viewer(binding))
            .collect();
        // Help and quit always come last.
        shown.sort_by_key(|binding| binding.scope == Scope::Commands);
        loop {
            if shown.len() <= MAX_HINTS
                && let Some(labels) = self.place(&shown, area)
            {
                return labels;
            }
            let least_needed =
                (0..shown.len()).max_by_key(|&place| shown[place].hint.map(|(rank, _)| rank));
            shown.remove(least_needed.unwrap_or(0));
        }
    }

    /// Lays the hints out on one line. Returns `None` if they do not all fit.
    fn place(&self, bindings: &[&Binding], area: Rect) -> Option<Vec<(Label, Rect)>> {
        let mut placed = Vec::new();
        let mut x = area.x + 1;
        for binding in bindings {
            for label in self.labels_of(binding) {
                let place = Rect::new(x, area.y, length(label.text.chars().count()), 1);
                if place.right() > area.right() {
                    return None;
                }
                x = place.right();
                placed.push((label, place));
            }
            x = x.saturating_add(GAP);
        }
        Some(placed)
    }

    fn labels_of(&self, binding: &Binding) -> Vec<Label> {
        let mut labels = Vec::new();
        for &(names, command) in binding.keys {
            let name = key_names(
                names.split(' ').next().unwrap_or_default(),
                self.theme.charset,
            );
            // Keys named by letters or digits are separated by a slash. Symbols and arrows are
            // clear without one.
            if !labels.is_empty() && name.starts_with(char::is_alphanumeric) {
                labels.push(Label {
                    text: "/".into(),
                    is_key: false,
                    command,
                });
            }
            labels.push(Label {
                text: name,
                is_key: true,
                command,
            });
        }
        // A hint may have several keys. Clicking its word runs the one that the word describes,
        // which is the last key except for these commands.
        let command = match binding.keys {
            [
                (
                    _,
                    first @ (Command::Undo
                    | Command::Zoom(_)
                    | Command::Seek(keys::Seek::NextDifference)),
                ),
                ..,
            ] => *first,
            keys => keys[keys.len() - 1].1,
        };
        // The words for Space are padded to one length, so that the other hints do not shift when
        // the word changes.
        let word = match (command, self.state) {
            _ if is_esc_in_viewer(binding) => self.esc_hint.unwrap_or_default(),
            (Command::PlayOrPause, Some(PlaybackState::Playing)) => "pause ",
            (Command::PlayOrPause, _) if self.is_a_lesson => "go on ",
            (Command::PlayOrPause, Some(PlaybackState::Finished)) => "replay",
            (Command::PlayOrPause, _) => "play  ",
            _ => binding.hint.map_or("", |(_, word)| word),
        };
        labels.push(Label {
            text: format!(" {word}"),
            is_key: false,
            command,
        });
        labels
    }
}

fn is_esc_in_viewer(binding: &Binding) -> bool {
    binding.scope == Scope::Viewer && binding.keys[0].1 == Command::Back
}

impl Widget for Footer {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        for (Label { text, is_key, .. }, place) in self.labels(area) {
            let span = if is_key {
                Span::styled(text, self.theme.key())
            } else {
                Span::raw(text)
            };
            span.render(place, buffer);
        }
    }
}
