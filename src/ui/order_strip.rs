//! The order of play on one line: who has acted, who just did, and who is next.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::Theme;
use super::symbols::Symbol;
use super::text::{draw_lines, one_line};
use crate::scene::OrderOfPlay;

const MIN_WIDTH_FOR_A_REMARK: usize = 45;

pub struct OrderStrip<'a> {
    pub order: &'a OrderOfPlay,
    pub theme: Theme,
}

impl OrderStrip<'_> {
    /// Builds the line for the names in `first..end`. Names that have already acted are joined by a
    /// heavy line.
    fn line(&self, first: usize, end: usize, width: usize) -> Line<'static> {
        let Self { order, theme } = *self;
        let mut line = Line::from(Span::styled(format!("{} ", order.heading), theme.heading()));
        if first > 0 || order.has_more[0] {
            line.push_span(Span::styled(" …", theme.muted()));
        }
        for index in first..end {
            let name = &order.names[index];
            if index > first {
                line.push_span(if index < order.acted {
                    Span::styled("━", theme.accent())
                } else {
                    Span::styled("─", theme.muted())
                });
            }
            if index + 1 == order.acted {
                line.push_span(Span::raw(Symbol::Acted.glyph().to_string()).bold());
                line.extend(one_line(name, theme, width).spans);
                line.push_span(" ");
            } else if index < order.acted {
                line.push_span(Span::styled(format!(" {name} "), theme.muted()));
            } else {
                line.push_span(" ");
                line.extend(one_line(name, theme, width).spans);
                line.push_span(" ");
            }
        }
        if end < order.names.len() || order.has_more[1] {
            line.push_span(Span::styled("…", theme.muted()));
        }
        // A narrow strip, such as one under each of two boards, omits the remark to leave room for
        // names.
        if width >= MIN_WIDTH_FOR_A_REMARK {
            line.push_span("  ");
            line.extend(one_line(&order.remark, theme, width).spans);
        }
        line
    }
}

impl Widget for OrderStrip<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (width, all) = (usize::from(area.width), self.order.names.len());
        let around_the_actor = |count: usize| {
            let first = self
                .order
                .acted
                .saturating_sub(count.div_ceil(2))
                .min(all - count);
            self.line(first, first + count, width)
        };
        // Each name takes at least five columns, which limits how many are worth trying.
        let mut lines = (1..=all.min(width / 5)).rev().map(around_the_actor);
        draw_lines(lines.find(|line| line.width() <= width), area, buffer);
    }
}
