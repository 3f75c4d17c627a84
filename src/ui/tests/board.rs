use std::time::Duration;

use crossterm::event::{Event, KeyModifiers, MouseEvent, MouseEventKind};
use proptest::prelude::*;
use proptest::sample::select;
use ratatui::layout::Rect;

use crate::Cell;
use crate::app::Action;
use crate::scene::{MarkerKind, palette};
use crate::test_support::games;
use crate::test_support::strategies::seeded;
use crate::test_support::{FULL, THEMES, TestApp};

fn windows() -> impl Strategy<Value = Rect> {
    prop_oneof![Just((80, 24)), (30..210_u16, 12..60_u16)]
        .prop_map(|(width, height)| Rect::new(0, 0, width, height))
}

fn viewers() -> impl Strategy<Value = (String, usize, Rect, usize)> {
    let game = prop_oneof![games(24), games(200)].prop_map(|game| game.to_text());
    (game, 0..THEMES.len(), windows(), 0..12_usize)
}

fn viewer_of((text, theme, window, round): (String, usize, Rect, usize)) -> TestApp {
    let mut viewer = TestApp::of_text(&text);
    viewer.theme = THEMES[theme];
    viewer.window = window;
    viewer.act(Action::GoTo(
        viewer.app.timeline().end_of_round(round),
        None,
    ));
    viewer
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn at_rest_each_token_is_in_the_cell_that_the_plain_text_gives_it(values in viewers(), zoom in select(vec!["", "z", "z z z"])) {
        let mut viewer = viewer_of(values);
        viewer.press(zoom);
        let (buffer, projection) = (viewer.draw(), viewer.layout().board_layout.boards[0].clone());
        let board = &viewer.app.scene().board; let pieces = &board.pieces;
        for piece in pieces.iter().filter(|piece| projection.view.contains(piece.cell())) {
            let places = viewer.places_of(piece.cell());
            // When pieces share a position, the last one is visible, as in the plain text.
            let top = board.pieces_bottom_up().rfind(|other| projection.is_at(other.cell(), places[0])).unwrap();
            let letter = places.iter().find(|&&at| buffer[at].symbol() == top.team.glyph().to_string());
            prop_assert!(letter.is_some(), "{piece:?}\n{}", viewer.text());
            if projection.scale.tells_cells_apart() {
                prop_assert_eq!(projection.cell_at(*letter.unwrap()), piece.cell());
            }
        }
    }

    #[test]
    fn a_fitted_view_holds_every_object_and_holds_still(values in viewers()) {
        let mut viewer = viewer_of(values);
        let first = viewer.layout().board_layout.boards[0].clone();
        for keys in ["r", "l", ".", "l l l", "G"] {
            let projection = viewer.press(keys).layout().board_layout.boards[0].clone();
            prop_assert_eq!((projection.area, &projection.view), (first.area, &first.view));
            for piece in &viewer.app.scene().board.pieces {
                prop_assert!(!viewer.places_of(piece.cell()).is_empty(), "{piece:?}\n{}", viewer.text());
            }
        }
    }

    #[test]
    fn a_click_on_a_token_selects_it_at_every_scale(values in viewers(), zoom in select(vec!["", "Z", "z", "z z z"]), which in any::<prop::sample::Index>()) {
        let mut viewer = viewer_of(values);
        let projection = viewer.press(zoom).layout().board_layout.boards[0].clone();
        let board = viewer.app.scene().board.clone(); let pieces = &board.pieces;
        let in_view: Vec<_> = pieces.iter().filter(|piece| projection.view.contains(piece.cell())).collect();
        if !in_view.is_empty() {
            let at = *which.get(&viewer.places_of(which.get(&in_view).cell()));
            let top = board.pieces_bottom_up().rfind(|piece| projection.is_at(piece.cell(), at)).unwrap();
            prop_assert_eq!(viewer.click(at).app.screen.selected(), Some(top.id));
        }
    }
}

#[test]
fn all_22_players_are_in_view_at_the_end_of_eleven_a_side() {
    let mut viewer = TestApp::example("eleven-a-side");
    let board = viewer.press("G").app.scene().board.clone();
    assert_eq!(
        board
            .pieces
            .iter()
            .filter(|piece| !viewer.places_of(piece.cell()).is_empty())
            .count(),
        23
    );
}

#[test]
fn zooming_follows_the_selection_and_0_fits_again() {
    let mut viewer = TestApp::example("eleven-a-side");
    let fitted = viewer.see("rows 20-85").text();
    viewer.press("z z z G").see("◆R9").press("Tab").see("»Q0");
    assert_eq!(viewer.press("Esc r 0").text(), fitted);
    viewer.press("Z").see_no(" rows ");

    let scale = |viewer: &TestApp| viewer.layout().board_layout.boards[0].scale.side();
    let (before, at) = (scale(viewer.press("0")), viewer.place_of(26, 28));
    let wheel = MouseEvent {
        kind: MouseEventKind::ScrollUp,
        column: at.x,
        row: at.y,
        modifiers: KeyModifiers::CONTROL,
    };
    assert!(scale(viewer.send(&Event::Mouse(wheel))) > before);
}

#[test]
fn tokens_glide_in_autoplay_and_nowhere_else() {
    let board_after = |keys: &str, glides: bool, part_of_a_round: f64| {
        let mut viewer = TestApp::example("reception");
        viewer.app.shared.preferences.glides = glides;
        let speed = viewer.press(keys).app.shared.preferences.speed.per_second();
        viewer.act(Action::Tick(Duration::from_secs_f64(
            part_of_a_round / speed,
        )));
        let (buffer, area) = (viewer.draw(), viewer.layout().board_layout.boards[0].area);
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
        let mut viewer = TestApp::example("sack");
        viewer.theme = theme;
        viewer.window = Rect::new(0, 0, width, height);
        let cell = viewer
            .press("G Tab")
            .app
            .scene()
            .board
            .piece(0)
            .unwrap()
            .cell();
        let (buffer, places) = (viewer.draw(), viewer.places_of(cell));
        let row: String = (0..width)
            .map(|x| buffer[(x, places[0].y)].symbol())
            .collect();
        let row = row.replace('>', "»").replace('<', "«");
        let row = row.replace(['*', '♦'], "◆");
        assert!(
            ["»", "Q", "+", "◆"].iter().all(|sign| row.contains(sign)),
            "{row}"
        );
    }
}

#[test]
fn the_throw_map_tints_the_ground_and_hides_no_token_or_route_point() {
    for theme in THEMES {
        let mut viewer = TestApp::example("reception");
        viewer.theme = theme;
        let board = viewer.app.scene().board.clone();
        let cells = board
            .pieces
            .iter()
            .map(|piece| piece.cell())
            .chain(board.markers.iter().map(|marker| marker.cell));
        let places: Vec<_> = cells.flat_map(|cell| viewer.places_of(cell)).collect();
        let (bare, mapped) = (viewer.draw(), viewer.press("m").draw());
        // A reception's symbol may replace a path's dot, but nothing else.
        let is_a_dot = |symbol: &str| symbol.starts_with(|dot| matches!(dot, '⠁'..='⣿' | '.'));
        for at in places.into_iter().filter(|&at| {
            let symbol = bare[at].symbol();
            let yields = is_a_dot(symbol) && ["✓", "y"].contains(&mapped[at].symbol());
            !yields && ![" ", "▄"].contains(&symbol)
        }) {
            assert_eq!(mapped[at].symbol(), bare[at].symbol());
        }
        let target = viewer.place_of(10, 8);
        assert_eq!(mapped[target].bg != bare[target].bg, theme.paints());
    }
}

#[test]
fn a_battle_shows_wounds_and_the_fallen_and_an_attack_only_in_its_own_move() {
    let mut viewer = TestApp::of_text("OE");
    viewer
        .press("l")
        .see("2 attacks; no one fell.")
        .see("O:3  E:12")
        .see_no("hits this neighbour")
        .press(",")
        .see("→E:12")
        .see("hits this neighbour")
        .press(".");
    viewer.press("l").see("The elves win.").see(" × ");
    TestApp::example("melee")
        .press("l l")
        .see("25 attacks; 6 orcs and 1 elf fell.")
        .press("G")
        .see("fell in rows 3-8.")
        .see("fell in rows 3-9.")
        .see("never had to fight.");
}

#[test]
fn one_who_has_fallen_is_not_mistaken_for_whoever_has_its_square() {
    let mut viewer = TestApp::example("melee");
    let at = viewer.press("→ →").place_of(5, 5);
    viewer.click(at).press("G").see("fell");
    let (board, buffer) = (viewer.app.scene().board.clone(), viewer.draw());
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
            .any(|marker| marker.kind == MarkerKind::FallenSelection)
    );
    assert!(
        buffer
            .content
            .iter()
            .all(|cell| cell.bg != FULL.paint(palette::HIGHLIGHT))
    );
}
