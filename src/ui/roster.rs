//! The players of a play, or the armies of a battle with their charts.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Sparkline, Widget};

use super::Theme;
use super::text::{draw_lines, draw_scrollbar, first_shown, fit, heading_and_body, length};
use crate::scene::{Army, Roster, RosterLine, Team};
use crate::text::coordinate;

/// The width of the name column, which is the width of the heading "PLAYERS".
const NAME_WIDTH: usize = 7;
/// The column of remarks is shown only if it can be at least this wide.
const REMARK_WIDTH: usize = 16;

pub struct RosterPanel<'a> {
    pub roster: &'a Roster,
    pub selected: Option<usize>,
    pub theme: Theme,
}

impl RosterPanel<'_> {
    pub fn height(roster: &Roster) -> u16 {
        length(
            1 + match roster {
                Roster::Players { lines, .. } => lines.len(),
                Roster::Armies { armies, notes } => armies.len() + notes.len(),
            },
        )
    }

    pub fn id_at(&self, area: Rect, point: Position) -> Option<usize> {
        let Roster::Players { lines, focus, .. } = self.roster else {
            return None;
        };
        let body = heading_and_body(area)[1];
        let first = first_shown(*focus, lines.len(), body.height.into());
        lines[first..]
            .iter()
            .zip(body.rows())
            .find(|(_, row)| row.contains(point))
            .map(|(line, _)| line.id)
    }

    fn chip(&self, team: Team, text: String) -> Span<'static> {
        let style = if self.theme.paints() {
            self.theme.chip(Some(team))
        } else {
            self.theme.team(team)
        };
        Span::styled(text, style.bold())
    }

    fn draw_players(
        &self,
        lines: &[RosterLine],
        focus: usize,
        remarks_heading: &str,
        area: Rect,
        buffer: &mut Buffer,
    ) {
        let [heading, body] = heading_and_body(area);
        let width = usize::from(area.width);
        let column = (width.saturating_sub(NAME_WIDTH) / 2).clamp(6, 8);
        let decimals = column - 5;
        let has_remarks = width >= NAME_WIDTH + 2 * column + REMARK_WIDTH;
        let titles = format!(
            "{:>column$}{:>column$}  {}",
            "col",
            "row",
            if has_remarks { remarks_heading } else { "" }
        );
        Line::from(vec![
            Span::styled("PLAYERS", self.theme.heading()),
            Span::styled(titles, self.theme.muted()),
        ])
        .render(heading, buffer);

        let name_width = lines
            .iter()
            .map(|line| line.name.len())
            .max()
            .unwrap_or(0)
            .min(NAME_WIDTH - 2);
        let first = first_shown(focus, lines.len(), body.height.into());
        let shown = lines[first..].iter().map(|line| {
            let is_selected = Some(line.id) == self.selected;
            let style = if is_selected {
                Style::new().bold().reversed()
            } else {
                Style::new()
            };
            let indent = NAME_WIDTH - 2 - name_width;
            let figures = format!(
                "{:indent$}{:>column$}{:>column$}",
                "",
                coordinate(line.point.column, decimals),
                coordinate(line.point.row, decimals)
            );
            let remark = if has_remarks {
                format!("  {}", line.remark)
            } else {
                String::new()
            };
            Line::from(vec![
                self.chip(
                    line.team,
                    format!(" {:name_width$} ", fit(&line.name, name_width)),
                ),
                Span::styled(figures, style),
                Span::styled(remark, self.theme.muted()),
            ])
        });
        draw_lines(shown, body, buffer);
        let below = lines.len().saturating_sub(first + usize::from(body.height));
        draw_scrollbar(body, first, below, self.theme, buffer);
    }

    fn draw_armies(&self, armies: &[Army; 2], notes: &[String], area: Rect, buffer: &mut Buffer) {
        let [heading, body] = heading_and_body(area);
        let is_wide = area.width >= 30;
        let titles = Span::styled(
            if is_wide {
                "    left  hit points"
            } else {
                "    left    HP"
            },
            self.theme.muted(),
        );
        Line::from(vec![Span::styled("ARMIES", self.theme.heading()), titles])
            .render(heading, buffer);
        for (army, row) in armies.iter().zip(body.rows()) {
            let line = Line::from(vec![
                self.chip(army.team, format!(" {} ", army.team.glyph())),
                format!(" {:5}{:5}{:6} ", army.name, army.numbers, army.hit_points).into(),
            ]);
            let used = length(line.width()).min(row.width);
            line.render(row, buffer);
            self.draw_chart(
                army,
                Rect {
                    x: row.x + used,
                    width: row.width - used,
                    ..row
                },
                buffer,
            );
        }
        for (note, row) in notes.iter().zip(body.rows().skip(armies.len())) {
            Span::styled(fit(note, row.width.into()), self.theme.muted()).render(row, buffer);
        }
    }

    /// Draws an army's hit points over time. The full width represents the whole game, so the chart
    /// fills from the left during playback.
    fn draw_chart(&self, Army { chart, team, .. }: &Army, area: Rect, buffer: &mut Buffer) {
        /// The tallest bar, in eighths of a line. It is less than 8 to leave a gap under the chart
        /// above.
        const TALLEST: u64 = 7;
        /// A narrower chart is too small to be recognised as one.
        const MIN_WIDTH: usize = 6;
        let width = usize::from(area.width);
        if width < MIN_WIDTH {
            return;
        }
        let greatest = chart.values.iter().copied().max().unwrap_or(0).max(1);
        let value_at = |x: usize| {
            chart.values[(((x + 1) * chart.span).div_ceil(width) - 1).min(chart.values.len() - 1)]
        };
        let started = (0..width).take_while(|&x| x * chart.span / width < chart.values.len());
        let bars = started.map(|x| (value_at(x) * TALLEST).div_ceil(greatest));
        Sparkline::default()
            .data(bars)
            .max(TALLEST + 1)
            .style(self.theme.team(*team))
            .render(area, buffer);
    }
}

impl Widget for RosterPanel<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        match self.roster {
            Roster::Players {
                lines,
                focus,
                remarks_heading,
            } => self.draw_players(lines, *focus, remarks_heading, area, buffer),
            Roster::Armies { armies, notes } => self.draw_armies(armies, notes, area, buffer),
        }
    }
}
