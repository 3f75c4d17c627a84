//! The legend, which explains the symbols that are on the screen now.

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::Theme;
use super::symbols::{DrawnSymbols, LegendEntry, Symbol};
use super::text::{draw_lines, length};

/// The blank columns between two entries.
const GAP: usize = 2;

pub struct Legend<'a> {
    pub symbols: &'a DrawnSymbols,
    pub theme: Theme,
}

impl Legend<'_> {
    /// Returns all the entries lined up in columns, and then a line for the timeline.
    pub fn table(&self, width: u16) -> Vec<Line<'static>> {
        let entries = self.board_entries().collect_vec();

        let mut tables = (1..=entries.len()).map(|rows| self.columns(&entries, rows));
        let mut lines = tables
            .find(|lines| all_fit(lines, width))
            .unwrap_or_else(|| self.columns(&entries, entries.len().max(1)));
        lines.extend(self.timeline_entry());
        lines
    }

    /// Lists the entries in columns that are `rows` tall.
    fn columns(&self, entries: &[&LegendEntry], rows: usize) -> Vec<Line<'static>> {
        let mut lines = vec![Line::default(); rows.min(entries.len())];
        for column in entries.chunks(rows) {
            let end = lines.iter().map(Line::width).max().unwrap_or(0);
            let start = if end == 0 { 0 } else { end + GAP + 1 };
            let sample_width = |entry: &LegendEntry| entry.sample.chars().count();
            let widest = column
                .iter()
                .map(|entry| sample_width(entry))
                .max()
                .unwrap_or(0);
            for (line, entry) in lines.iter_mut().zip(column) {
                // Samples are aligned to the right, so that each stands next to its meaning.
                line.push_span(" ".repeat(start + widest - sample_width(entry) - line.width()));
                line.extend(self.entry(entry).spans);
            }
        }
        lines
    }

    /// Packs the entries into at most `height` lines. If some do not fit, the last line says where
    /// to find them.
    fn packed(&self, width: u16, height: u16) -> Vec<Line<'static>> {
        let mut entries = self
            .board_entries()
            .map(|entry| self.entry(entry))
            .collect_vec();
        entries.extend(self.timeline_entry());
        let more = Line::from(vec![
            Span::styled("?", self.theme.key()),
            Span::styled(" more", self.theme.muted()),
        ]);
        (1..=entries.len())
            .rev()
            .map(|kept| {
                let more = (kept < entries.len()).then_some(&more);
                pack(entries[..kept].iter().chain(more), width.into())
            })
            .find(|lines| lines.len() <= height.into() && all_fit(lines, width))
            .unwrap_or_default()
    }

    fn board_entries(&self) -> impl Iterator<Item = &LegendEntry> {
        let entries = self.symbols.entries().iter();
        entries.filter(|entry| !entry.symbol.is_on_timeline())
    }

    fn timeline_entry(&self) -> Option<Line<'static>> {
        let entries = self.symbols.entries().iter();
        let marks = entries
            .filter(|entry| entry.symbol.is_on_timeline())
            .map(|entry| self.entry(entry))
            .collect_vec();
        let heading = Line::from(Span::styled("Timeline:", self.theme.muted()));
        (!marks.is_empty()).then(|| {
            marks.into_iter().fold(heading, |mut line, mark| {
                line.push_span("  ");
                line.extend(mark.spans);
                line
            })
        })
    }

    fn entry(&self, entry: &LegendEntry) -> Line<'static> {
        let theme = self.theme;
        let is_a_token = matches!(
            entry.symbol,
            Symbol::Token(_)
                | Symbol::HitPoints
                | Symbol::Wounded
                | Symbol::Unconscious
                | Symbol::Index
        );
        let style = match (entry.symbol, entry.team) {
            (Symbol::RoundDiffers, _) => theme.bad(),
            (Symbol::Now | Symbol::KeyEvent, _) => theme.accent(),
            (_, Some(team)) if is_a_token && theme.paints() => theme.chip(Some(team)),
            (_, Some(team)) => theme.team(team),
            (_, None) => Style::new(),
        };
        let meaning = format!(" {}", entry.symbol.meaning());
        Line::from(vec![
            Span::styled(entry.sample.clone(), style.bold()),
            Span::styled(meaning, theme.muted()),
        ])
    }
}

fn all_fit(lines: &[Line<'_>], width: u16) -> bool {
    lines.iter().all(|line| line.width() <= width.into())
}

/// Puts as many entries on each line as fit in `width`.
fn pack<'a>(entries: impl Iterator<Item = &'a Line<'static>>, width: usize) -> Vec<Line<'static>> {
    let mut lines: Vec<Line<'static>> = Vec::new();
    for entry in entries {
        match lines.last_mut() {
            Some(line) if line.width() + GAP + entry.width() <= width => {
                line.push_span(" ".repeat(GAP));
                line.extend(entry.spans.clone());
            }
            _ => lines.push(entry.clone()),
        }
    }
    lines
}

impl Widget for Legend<'_> {
    /// Draws at the bottom of `area`, next to the timeline.
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut lines = self.table(area.width);

        // The table is used only if it leaves a blank line under the caption.
        if lines.len() >= area.height.into() || !all_fit(&lines, area.width) {
            lines = self.packed(area.width, area.height);
        }
        let height = length(lines.len());
        let bottom = Rect::new(area.x, area.bottom() - height, area.width, height);
        draw_lines(lines, bottom, buffer);
    }
}
