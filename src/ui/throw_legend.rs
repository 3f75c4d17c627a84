//! The throw map's legend.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::Theme;
use super::board::throw_sign;
use super::text::{draw_lines, length, wrap};
use crate::app::ThrowMapState;
use crate::replay::throw_map::{LEGEND, ThrowMap};
use crate::scene::{Ground, Sentence, palette};

/// The panel's minimum height. It keeps the panels below from moving while a throw map is being
/// computed.
const USUAL_ROWS: usize = 4;

pub struct ThrowLegend<'a> {
    pub throws: &'a ThrowMapState,
    pub click_aims: bool,
    pub theme: Theme,
}

impl ThrowLegend<'_> {
    pub fn height(&self, width: u16) -> u16 {
        if self.throws.is_on() {
            length(self.lines(width).len().max(USUAL_ROWS))
        } else {
            0
        }
    }

    fn lines(&self, width: u16) -> Vec<Line<'static>> {
        let hint = Span::styled(
            if self.click_aims { " click aims Q" } else { "" },
            self.theme.muted(),
        );
        let mut lines = vec![Line::from(vec![
            Span::styled("THROWS", self.theme.heading()),
            hint,
        ])];
        lines.extend(match self.throws {
            ThrowMapState::Hidden => return Vec::new(),
            ThrowMapState::Pending => wrap(
                &Sentence::muted("Throwing to every cell"),
                self.theme,
                width,
            ),
            ThrowMapState::Unavailable(reason) => wrap(&reason.as_str().into(), self.theme, width),
            ThrowMapState::Shown(map) => self.legend(map),
        });
        lines
    }

    fn legend(&self, map: &ThrowMap) -> Vec<Line<'static>> {
        let found = LEGEND
            .into_iter()
            .filter(|(result, ..)| map.count(*result) > 0);
        let line = |(result, _, meaning)| {
            let (sign, tint) =
                throw_sign(result).unwrap_or(('·', palette::ground(Ground::Grass)[0]));
            let style = Style::new()
                .fg(self.theme.paint(palette::HIGHLIGHT))
                .bg(self.theme.paint(tint));
            Line::from(vec![
                Span::styled(format!(" {sign} "), style),
                format!(" {} {meaning}", map.count(result)).into(),
            ])
        };
        found.map(line).collect()
    }
}

impl Widget for ThrowLegend<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        draw_lines(self.lines(area.width), area, buffer);
    }
}
