//! Drawing the app, a file for each panel. Nothing here changes any state of the app.

mod controls;
mod dialog;
mod field;
mod field_layout;
mod footer;
mod frame;
mod header;
mod help;
mod inspector;
mod layout;
mod log;
mod paths;
mod roster;
mod status;
mod text;
mod theme;
mod timeline;

use ratatui::buffer::Buffer;
use ratatui::widgets::{Paragraph, Widget, Wrap};

pub use controls::Controls;
pub use theme::Theme;

use crate::app::App;
use layout::Layout;

pub fn draw(app: &App, theme: Theme, buffer: &mut Buffer) {
    let Some(layout) = Layout::of(app, buffer.area) else {
        let message = format!("{}\nThe window is too small.", header::round_counter(app));
        return Paragraph::new(message)
            .wrap(Wrap { trim: true })
            .render(buffer.area, buffer);
    };
    header::draw(app, theme, layout.header, buffer);
    field::draw(app, theme, &layout.field, buffer);
    status::draw(app, theme, layout.status, buffer);
    status::draw_throws(app, theme, layout.throws, buffer);
    roster::draw(app, theme, layout.roster, buffer);
    inspector::draw(app, theme, layout.inspector, buffer);
    log::draw(app, theme, layout.log, buffer);
    timeline::draw(app, theme, layout.timeline, buffer);
    footer::draw(app, theme, layout.footer, buffer);
    status::draw_banner(status::problem(app), theme, layout.problem, buffer);
    dialog::draw(app, theme, layout.body, buffer);
    status::draw_banner(app.notice.clone(), theme, layout.body, buffer);
}
