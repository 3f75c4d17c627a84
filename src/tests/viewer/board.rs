use std::time::Duration;

use crossterm::event::{Event, KeyModifiers, MouseEvent, MouseEventKind};
use proptest::prelude::*;
use proptest::sample::select;
use ratatui::layout::Rect;
use ratatui::style::Modifier;

use super::{FULL, Rig, THEMES};
use crate::app::Action;
use crate::scene::{MarkerKind, palette};
use crate::sim::Cell;
use crate::tests::games;
use crate::tests::strategies::seeded;

fn windows() -> impl Strategy<Value = Rect> {
    prop_oneof![Just((80, 24)), (30..210_u16, 12..60_u16)]
        .prop_map(|(width, height)| Rect::new(0, 0, width, height))
}

fn rigs() -> impl Strategy<Value = (String, usize, Rect, usize)> {
    let game = prop_oneof![games(24), games(200)].prop_map(|game| game.to_text());
    (game, 0..THEMES.len(), windows(), 0..12_usize)
}

fn rig_of((text, theme, window, round): (String, usize, Rect, usize)) -> Rig {
    let mut rig = Rig::of_text(&text);
    rig.theme = THEMES[theme];
    rig.window = window;
    rig.act(Action::GoTo(rig.app.timeline().end_of_round(round), None));
    rig
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn at_rest_each_token_is_in_the_cell_that_the_plain_text_gives_it(values in rigs(), zoom in select(vec!["", "z", "z z z"])) {
        let mut rig = rig_of(values);
        rig.press(zoom);
        let (buffer, projection) = (rig.draw(), rig.stage().places.boards[0].clone());
        let pieces = &rig.app.scene().board.pieces;
        for piece in pieces.iter().filter(|piece| projection.view.contains(piece.cell())) {
            let places = rig.places_of(piece.cell());
            // As in the plain text, the last of those in one place shows.
            let top = pieces.iter().rfind(|other| projection.is_at(other.cell(), places[0])).unwrap();
            let letter = places.iter().find(|&&at| buffer[at].symbol() == top.team.glyph().to_string());
            prop_assert!(letter.is_some(), "{piece:?}\n{}", rig.text());
            if projection.scale.tells_cells_apart() {
                prop_assert_eq!(projection.cell_at(*letter.unwrap()), piece.cell());
            }
        }
    }

    #[test]
    fn a_fitted_view_holds_every_object_and_holds_still(values in rigs()) {
        let mut rig = rig_of(values);
        let first = rig.stage().places.boards[0].clone();
        for keys in ["r", "l", ".", "l l l", "G"] {
            let projection = rig.press(keys).stage().places.boards[0].clone();
            prop_assert_eq!((projection.area, &projection.view), (first.area, &first.view));
            for piece in &rig.app.scene().board.pieces {
                prop_assert!(!rig.places_of(piece.cell()).is_empty(), "{piece:?}\n{}", rig.text());
            }
        }
    }

    #[test]
    fn a_click_on_a_token_selects_it_at_every_scale(values in rigs(), zoom in select(vec!["", "Z", "z", "z z z"]), which in any::<prop::sample::Index>()) {
        let mut rig = rig_of(values);
        let projection = rig.press(zoom).stage().places.boards[0].clone();
        let pieces = rig.app.scene().board.pieces.clone();
        let in_view: Vec<_> = pieces.iter().filter(|piece| projection.view.contains(piece.cell())).collect();
        if !in_view.is_empty() {
            let at = *which.get(&rig.places_of(which.get(&in_view).cell()));
            let top = pieces.iter().rfind(|piece| projection.is_at(piece.cell(), at)).unwrap();
            prop_assert_eq!(rig.click(at).app.screen.selected(), Some(top.id));
        }
    }
}

#[test]
fn all_22_players_are_in_view_at_the_end_of_eleven_a_side() {
    let mut rig = Rig::example("eleven-a-side");
    let board = rig.press("G").app.scene().board.clone();
    assert_eq!(
        board
            .pieces
            .iter()
            .filter(|piece| !rig.places_of(piece.cell()).is_empty())
            .count(),
        23
    );
}

#[test]
fn zooming_follows_the_selection_and_0_fits_again() {
    let mut rig = Rig::example("eleven-a-side");
    let fitted = rig.see("rows 20-85").text();
    rig.press("z z z G")
        .see("[ R9 ]")
        .press("Tab")
        .see("» Q0 «");
    assert_eq!(rig.press("Esc r 0").text(), fitted);
    rig.press("Z").see_no("rows ");

    let scale = |rig: &Rig| rig.stage().places.boards[0].scale.side();
    let (before, at) = (scale(rig.press("0")), rig.place_of(26, 28));
    let wheel = MouseEvent {
        kind: MouseEventKind::ScrollUp,
        column: at.x,
        row: at.y,
        modifiers: KeyModifiers::CONTROL,
    };
    assert!(scale(rig.send(&Event::Mouse(wheel))) > before);
}

#[test]
fn tokens_glide_in_autoplay_and_nowhere_else() {
    let board_after = |keys: &str, glides: bool, part_of_a_round: f64| {
        let mut rig = Rig::example("reception");
        rig.app.liking.glides = glides;
        let speed = rig.press(keys).app.liking.speed.per_second();
        rig.act(Action::Tick(Duration::from_secs_f64(
            part_of_a_round / speed,
        )));
        let (buffer, area) = (rig.draw(), rig.stage().places.boards[0].area);
        area.positions()
            .map(|at| buffer[at].clone())
            .collect::<Vec<_>>()
    };
    let (start, next) = (board_after("", true, 0.0), board_after("l", true, 0.0));
    let halfway = board_after("Space", true, 0.5);
    assert!(halfway != start && halfway != next);
    assert_eq!(board_after("+ + Space", true, 0.5), halfway);
    assert_eq!(board_after("Space", true, 1.0), next);
    for (keys, glides) in [
        ("Space", false),
        ("+ + + Space", true),
        ("Space Space", true),
    ] {
        assert_eq!(board_after(keys, glides, 0.5), start);
    }
}

#[test]
fn the_selection_a_pile_and_the_deciding_cell_show_without_colour() {
    for (theme, (width, height)) in THEMES
        .into_iter()
        .flat_map(|theme| [(theme, (40, 12)), (theme, (80, 24)), (theme, (200, 55))])
    {
        let mut rig = Rig::example("sack");
        rig.theme = theme;
        rig.window = Rect::new(0, 0, width, height);
        let cell = rig.press("G Tab").app.scene().board.bracketed.unwrap();
        let (buffer, places) = (rig.draw(), rig.places_of(cell));
        let row: String = (0..width)
            .map(|x| buffer[(x, places[0].y)].symbol())
            .collect();
        let row = row.replace('>', "»").replace('<', "«");
        assert!(
            ["»[", "Q", "]«"].iter().all(|sign| row.contains(sign)),
            "{row}"
        );
        assert!(
            places
                .iter()
                .any(|&at| buffer[at].modifier.contains(Modifier::UNDERLINED))
        );
    }
}

#[test]
fn the_throw_map_tints_the_ground_and_hides_no_token_or_route_point() {
    for theme in THEMES {
        let mut rig = Rig::example("reception");
        rig.theme = theme;
        let board = rig.app.scene().board.clone();
        let cells = board
            .pieces
            .iter()
            .map(|piece| piece.cell())
            .chain(board.markers.iter().map(|marker| marker.cell));
        let places: Vec<_> = cells.flat_map(|cell| rig.places_of(cell)).collect();
        let (bare, mapped) = (rig.draw(), rig.press("m").draw());
        // A reception's sign may take the place of a dot of a line, and of nothing else.
        let is_a_dot = |symbol: &str| symbol.starts_with(|dot| matches!(dot, '⠁'..='⣿' | '.'));
        for at in places.into_iter().filter(|&at| {
            let symbol = bare[at].symbol();
            let yields = is_a_dot(symbol) && ["✓", "y"].contains(&mapped[at].symbol());
            !yields && ![" ", "▄"].contains(&symbol)
        }) {
            assert_eq!(mapped[at].symbol(), bare[at].symbol());
        }
        let target = rig.place_of(10, 8);
        assert_eq!(mapped[target].bg != bare[target].bg, theme.paints());
    }
}

#[test]
fn a_battle_shows_its_blows_its_wounds_and_its_fallen() {
    let mut rig = Rig::of_text("OE");
    rig.press("l")
        .see("2 blows; no one fell.")
        .see("O3 →E12")
        .see("←");
    rig.press("l").see("The elves win.").see(" × ");
    Rig::example("melee")
        .press("l l")
        .see("25 blows; 6 orcs and 1 elf fell.");
}

#[test]
fn one_who_has_fallen_is_not_mistaken_for_whoever_has_its_square() {
    let mut rig = Rig::example("melee");
    let at = rig.press("→ →").place_of(5, 5);
    rig.click(at).press("G").see("fell");
    let (board, buffer) = (rig.app.scene().board.clone(), rig.draw());
    assert!(
        board
            .pieces
            .iter()
            .any(|piece| piece.cell() == Cell::new(5, 5))
    );
    assert!(
        board
            .markers
            .iter()
            .any(|marker| marker.kind == MarkerKind::Grave)
    );
    assert!(
        buffer
            .content
            .iter()
            .all(|cell| cell.bg != FULL.paint(palette::CHALK))
    );
}
