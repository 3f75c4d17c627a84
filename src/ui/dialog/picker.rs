//! A list of games, and a preview of the one under the cursor.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::form::field;
use crate::app::{Camera, Picker, PickerRow};
use crate::editor::{EditCursor, editable};
use crate::scene::{Sentence, TextStyle};
use crate::text::visible;
use crate::ui::board::BoardView;
use crate::ui::text::{draw_lines, draw_scrollbar, first_shown, fit, wrap_within};
use crate::ui::{Projection, Theme};

/// A narrower picker has no preview.
const MIN_WIDTH_FOR_A_PREVIEW: u16 = 48;
const MAX_LIST_WIDTH: u16 = 42;
const DESCRIPTION_ROWS: u16 = 3;

pub struct PickerView<'a> {
    pub picker: &'a Picker,
    pub theme: Theme,
}

impl PickerView<'_> {
    pub fn page(&self, area: Rect) -> usize {
        self.areas(area)[1].height.into()
    }

    pub fn row_at(&self, area: Rect, point: Position) -> Option<usize> {
        let list = self.areas(area)[1];
        Some(self.first_row(list) + list.rows().position(|row| row.contains(point))?)
    }

    /// Splits the dialog into the areas of the filter field, the list and the preview.
    fn areas(&self, area: Rect) -> [Rect; 3] {
        let has_preview = area.width >= MIN_WIDTH_FOR_A_PREVIEW;
        let columns = if has_preview {
            [
                Length((area.width / 2).min(MAX_LIST_WIDTH)),
                Length(3),
                Fill(1),
            ]
        } else {
            [Fill(1), Length(0), Length(0)]
        };
        let [left, _, preview] = Layout::horizontal(columns).areas(area);
        let [filter, list] =
            Layout::vertical([Length(self.picker.filter.is_some().into()), Fill(1)]).areas(left);
        [filter, list, preview]
    }

    fn first_row(&self, list: Rect) -> usize {
        first_shown(
            self.picker.highlighted,
            self.picker.row_count(),
            list.height.into(),
        )
    }

    fn draw_list(&self, list: Rect, buffer: &mut Buffer) {
        let (picker, theme, width) = (self.picker, self.theme, usize::from(list.width));
        if picker.row_count() == 0 {
            return Span::styled("Nothing matches.", theme.muted()).render(list, buffer);
        }
        let first = self.first_row(list);
        let lines = (first..)
            .map_while(|index| Some((index, picker.row(index)?)))
            .map(|(index, row)| match row {
                PickerRow::Heading(heading) => {
                    Line::styled(truncate_start(heading, width), theme.heading())
                }
                PickerRow::Item(choice) if index == picker.highlighted => Line::styled(
                    fit(&format!("» {}", choice.name), width),
                    theme.key().reversed(),
                ),
                PickerRow::Item(choice) => Line::from(fit(&format!("  {}", choice.name), width)),
            });
        draw_lines(lines, list, buffer);
        let below = picker
            .row_count()
            .saturating_sub(first + usize::from(list.height));
        draw_scrollbar(list, first, below, theme, buffer);
    }

    fn draw_preview(&self, area: Rect, buffer: &mut Buffer) {
        let theme = self.theme;
        let Some(choice) = self.picker.chosen() else {
            return;
        };
        if area.is_empty() {
            return;
        }
        let game = match &self.picker.preview {
            Some(Ok(game)) => game,
            Some(Err(reason)) => {
                return draw_lines(
                    wrap_within(&Sentence::toned(TextStyle::Alarm, reason), theme, area),
                    area,
                    buffer,
                );
            }
            None => {
                return draw_lines(
                    wrap_within(&choice.detail.as_str().into(), theme, area),
                    area,
                    buffer,
                );
            }
        };
        let [words, room] = Layout::vertical([Length(DESCRIPTION_ROWS), Fill(1)]).areas(area);
        let description = Some(choice.detail.as_str()).filter(|detail| !detail.is_empty());
        let description = description
            .or(game.description())
            .unwrap_or(game.kind().title());
        draw_lines(
            wrap_within(&description.into(), theme, words),
            words,
            buffer,
        );
        let board = editable(game).scene(&EditCursor::default()).board;
        let projection = Projection::new(&board, room, Camera::default(), theme);
        BoardView {
            board: &board,
            projection: &projection,
            throws: None,
            has_labels: false,
            theme,
        }
        .draw(buffer);
    }
}

/// Shortens `text` to `width` by dropping its start, because the end of a path is its most useful
/// part.
fn truncate_start(text: &str, width: usize) -> String {
    let backwards: String = visible(text).chars().rev().collect();
    fit(&backwards, width).chars().rev().collect()
}

impl Widget for PickerView<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let [filter, list, preview] = self.areas(area);
        if let Some(input) = &self.picker.filter {
            let mut line: Line<'_> = field(input, false, filter.width.into())
                .into_iter()
                .collect();
            if input.value().is_empty() {
                line.push_span(Span::styled(" Type to filter", self.theme.muted()));
            }
            line.render(filter, buffer);
        }
        self.draw_list(list, buffer);
        self.draw_preview(preview, buffer);
    }
}
