//! Chooses the words under the boards, and divides the room among them.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::screen::ScreenLayout;
use crate::app::{App, Screen};
use crate::game::Kind;
use crate::scene::{Scene, Sentence, Team, sentence};
use crate::ui::Theme;
use crate::ui::caption::{self, Caption};
use crate::ui::text::{length, wrap};

/// The rows that the caption under each of two boards needs to describe one move.
const MOVE_ROWS: u16 = 5;

impl ScreenLayout<'_> {
    /// Returns each caption with its area. One game has one caption, and so has a lesson. Two games
    /// have a caption under each board, and a shared one below those.
    pub fn captions<'s>(&'s self) -> Vec<(Caption<'s>, Rect)> {
        let (scene, theme, area) = (&*self.scene, self.theme, self.board_layout.caption);
        let has_selection = self.app.screen.selected().is_some();
        let second_game = scene.second_game.as_ref();
        let Some(other) = second_game.filter(|_| self.app.screen.lesson().is_none()) else {
            let mut caption = caption_of_one_game(self.app, scene, theme);
            if self.caption_has_the_inspector() {
                caption.inspector = scene.inspector.as_ref();
            }
            return vec![(caption, area)];
        };

        let story = other.shared_text();
        let rows = length(wrap(&story, theme, area.width).len()).min(area.height);
        let is_about_one_move =
            has_selection || scene.each().any(|scene| scene.board.acted.is_some());
        let rows = if is_about_one_move && area.height < rows + MOVE_ROWS {
            0
        } else {
            rows
        };
        let shown: Vec<&Scene> = self
            .shown_boards()
            .filter_map(|(which, _)| scene.each().nth(which))
            .collect();
        let areas = Layout::horizontal(vec![Fill(1); shown.len()])
            .spacing(2)
            .split(area);
        let own_caption = |own: &'s Scene| {
            let shows_story = own.ending.is_some() || self.app.position() > 0;
            Caption {
                order: own.order.as_ref().filter(|_| own.board.acted.is_some()),
                ending: None,
                story: shows_story.then(|| own.story.clone()).into(),
                inspector: own.inspector.as_ref().filter(|_| has_selection),
                usual_rows: u16::from(shows_story),
                theme,
            }
        };
        let mut captions: Vec<_> = shown
            .into_iter()
            .map(own_caption)
            .zip(areas.iter().copied())
            .collect();
        // If the second board has no caption, the first board's caption takes the full width.
        if let [(_, first), (second, _)] = &mut captions[..]
            && second.height(area.width) == 0
        {
            first.width = area.width;
        }
        let needed = captions
            .iter()
            .map(|(caption, area)| {
                caption
                    .height(area.width)
                    .max(caption.usual_rows + u16::from(caption.order.is_some()))
            })
            .max();
        let own_rows = needed.unwrap_or(0).min(MOVE_ROWS).min(area.height - rows);
        for (_, area) in &mut captions {
            area.height = own_rows;
        }
        let [_, for_both] = Layout::vertical([Length(own_rows), Fill(1)]).areas(area);
        if rows > 0 {
            captions.push((
                Caption {
                    order: None,
                    ending: None,
                    story,
                    inspector: None,
                    usual_rows: 0,
                    theme,
                },
                for_both,
            ));
        }
        captions
    }
}

pub fn caption_of_one_game<'a>(app: &App, scene: &'a Scene, theme: Theme) -> Caption<'a> {
    let is_at_start =
        matches!(app.screen, Screen::Watching(_)) && app.position() == 0 && scene.ending.is_none();
    let introduction = is_at_start.then(|| introduction(app, scene)).flatten();
    // With two boards, each has its result in its title, and the text is about both.
    let (story, ending) = match &scene.second_game {
        Some(second) => (&second.diagnosis, None),
        None => (&scene.story, scene.ending.as_ref()),
    };
    Caption {
        order: scene.order.as_ref().filter(|_| introduction.is_none()),
        story: introduction.unwrap_or_else(|| story.clone()),
        ending,
        inspector: None,
        usual_rows: caption::MIN_ROWS,
        theme,
    }
}

/// Returns the caption that introduces a game to someone who has never seen it. A play that the
/// user has named shows its own description instead.
fn introduction(app: &App, scene: &Scene) -> Option<Sentence> {
    let name = Sentence::name;
    let (game, other_game) = match app.shared.document.game().kind() {
        Kind::Play if app.mentions_lessons => (
            sentence![
                "One play of football: the ",
                name(Team::Quarterback, "quarterback Q"),
                " must throw the ",
                name(Team::Ball, "ball B"),
                " to a ",
                name(Team::Receiver, "receiver R"),
                " before a ",
                name(Team::Defender, "defender D"),
                " gets it."
            ],
            "orcs vs. elves",
        ),
        Kind::Play => return None,
        Kind::Battle => (scene.story.clone(), "Tefball"),
    };
    Some(sentence![
        game,
        Sentence::strong(" Press Space to watch."),
        format!(" New here? Press o for lessons, puzzles and the other game, {other_game}.")
    ])
}

/// Returns the checklist of a tested solution, and under it the faulty line.
pub fn status_of(app: &App) -> Sentence {
    let items = app.checklist().iter().flat_map(|line| line.split("   "));
    let checklist = Sentence::joined(items.map(Sentence::unbroken), " ");
    match app.faulty_line() {
        "" => checklist,
        line => checklist.then("\n").then(Sentence::strong(line)),
    }
}
