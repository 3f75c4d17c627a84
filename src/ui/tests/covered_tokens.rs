//! Every object in view has a token, or is counted by a `+` on the token that covers it.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::sample::select;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::Rules;
use crate::app::Action;
use crate::export::{Page, Painter, Subject};
use crate::game::Game;
use crate::judge::mistakes::Mistake;
use crate::replay::record_whole;
use crate::scene::{Board, Piece, Team, palette};
use crate::test_support::games;
use crate::test_support::strategies::seeded;
use crate::test_support::{THEMES, TestApp};
use crate::ui::Projection;

fn example(name: &str) -> Game {
    TestApp::example(name).app.shared.document.game().clone()
}

/// Includes the crowded example games, because random games seldom have overlapping tokens.
fn crowded_games() -> impl Strategy<Value = Game> {
    let examples = ["eleven-a-side", "two-fronts", "melee", "sack"].map(example);
    prop_oneof![games(8), games(200), select(examples.to_vec())]
}

/// A ball that is held has no token of its own.
fn needs_a_token(piece: &Piece, board: &Board) -> bool {
    piece.team != Team::Ball || board.ball_holder().is_none()
}

/// Checks the drawn board against its pieces, and reports any that are not accounted for.
fn check_tokens(board: &Board, projection: &Projection, buffer: &Buffer) -> Result<(), String> {
    let mut places: BTreeMap<(i32, i32, i32), Vec<&Piece>> = BTreeMap::new();
    for piece in board
        .pieces
        .iter()
        .filter(|piece| projection.view.contains(piece.cell()))
    {
        let token = projection.token(piece.shown_at);
        places
            .entry((token.row, token.columns.start, token.columns.end))
            .or_default()
            .push(piece);
    }
    let area = projection.area;
    let symbol = |x: i32, row: i32| buffer[(area.x + x as u16, area.y + row as u16)].symbol();
    for (&(row, start, end), pieces) in &places {
        let own: String = (start..end).map(|x| symbol(x, row)).collect();
        let shows = |piece: &&Piece| own.contains(piece.team.glyph());
        let holder = pieces.iter().find(|piece| piece.has_ball);
        if let Some(holder) = holder
            && !pieces
                .iter()
                .filter(|piece| piece.cell() == holder.cell())
                .any(shows)
        {
            return Err(format!("a neighbour covers the holder, {holder:?}"));
        }
        // Only the ball's holder may draw its `+` on a neighbour. Any other `+` belongs to the token it is on.
        let has_neighbour = places.keys().any(|&(y, x, _)| (y, x) == (row, end));
        let has_sign =
            own.contains('+') || (symbol(end, row) == "+" && (holder.is_some() || !has_neighbour));
        let count = pieces
            .iter()
            .filter(|piece| needs_a_token(piece, board))
            .count();
        if !has_sign && (count > 1 || !pieces.iter().any(shows)) {
            return Err(format!("`{own}` stands for {pieces:?}"));
        }
    }
    Ok(())
}

#[track_caller]
fn assert_no_one_is_lost(viewer: &TestApp) {
    let (layout, buffer) = (viewer.layout(), viewer.draw());
    for (which, projection) in layout.shown_boards() {
        let board = &layout.scene.each().nth(which).unwrap().board;
        if let Err(fault) = check_tokens(board, projection, &buffer) {
            panic!("{fault}\n{}", viewer.text());
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn on_the_screen_each_object_has_a_token_or_a_plus(
        game in crowded_games(),
        mistake in prop::option::weighted(0.3, any::<prop::sample::Index>()),
        theme in select(THEMES.to_vec()),
        (width, height) in prop_oneof![Just((80, 24)), (24..210_u16, 9..60_u16)],
        round in 0..40_usize,
    ) {
        let mut viewer = TestApp::of_text(&game.to_text());
        if let Some(which) = mistake {
            let mistakes: Vec<_> = Mistake::of(game.kind()).collect();
            viewer.press("c").paste(which.get(&mistakes).name()).press("Enter");
        }
        viewer.theme = theme;
        viewer.window = Rect::new(0, 0, width, height);
        viewer.act(Action::GoTo(viewer.app.timeline().end_of_round(round), None));
        for keys in ["", ".", "Tab Tab", "z", "Z Z", "0 G", "r"] {
            viewer.press(keys).app.notice = None;
            assert_no_one_is_lost(&viewer);
        }

        let layout = viewer.layout();
        let (board, caption) = (layout.board_layout.boards.last().unwrap(), layout.board_layout.caption);
        if board.scale.squeezes_rows() && height >= 12 {
            // A caption under the board keeps three lines, or four for two games, whose odd line is also lost.
            let kept = if caption.y < board.area.bottom() { 0 } else if mistake.is_some() { 5 } else { 3 };
            prop_assert!(layout.body.bottom() - board.area.bottom() <= kept, "{}", viewer.text());
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn in_a_picture_each_object_has_a_token_or_a_plus(game in crowded_games(), round in 0..40_usize) {
        let replay = record_whole(&game, Rules::default());
        let stills = [Subject { replay: &*replay, kind: game.kind() }.still(replay.timeline().end_of_round(round), false)];
        let mut painter = Painter::new(Page::default(), &stills);
        let (picture, scene) = (painter.paint(&stills[0], None), &stills[0].scene);
        let colour = |x: i32, y: i32| painter.pen.palette.colours[usize::from(picture.row(y as usize)[x as usize])];
        let pieces: Vec<&Piece> = scene.board.pieces_bottom_up().collect();
        let distance = |one: &Piece, other: &Piece| {
            let [one, other] = [one, other].map(|piece| painter.pixel(piece.shown_at));
            (one.0 - other.0).abs().max((one.1 - other.1).abs())
        };
        let has_sign = |piece: &Piece| {
            let ((x, y), half) = (painter.pixel(piece.shown_at), painter.token_side(piece) / 2);
            colour(x + half, y + half) == palette::HIGHLIGHT.rgb && colour(x + half + 2, y + half + 2) == palette::TOKEN_TEXT.rgb
        };
        // Going from the top down, a piece is accounted for if it has a `+` or is under such a piece.
        let mut counted: Vec<&Piece> = Vec::new();
        for (index, &piece) in pieces.iter().enumerate().rev() {
            let side = painter.token_side(piece);
            let is_counted = counted.iter().any(|above| distance(piece, above) < side);
            let is_covered = pieces[index + 1..].iter().any(|above| distance(piece, above) < side / 2);
            prop_assert!(is_counted || !is_covered || !needs_a_token(piece, &scene.board), "{piece:?}");
            let is_alone = pieces.iter().filter(|other| distance(piece, other) < side).count() == 1;
            prop_assert!(!(is_alone && has_sign(piece)), "{piece:?}");
            if is_counted || has_sign(piece) {
                counted.push(piece);
            }
        }
    }
}

#[test]
fn at_80_by_24_eleven_a_side_loses_no_one_in_any_round() {
    let mut viewer = TestApp::example("eleven-a-side");
    viewer.see("●Q");
    for _ in 0..=viewer.app.timeline().rounds() {
        assert_no_one_is_lost(&viewer);
        viewer.press("→");
    }
}

#[test]
fn at_80_by_24_two_fronts_has_a_letter_for_every_unit() {
    let viewer = TestApp::example("two-fronts");
    let (buffer, area) = (viewer.draw(), viewer.layout().board_layout.boards[0].area);
    let count = |letter| {
        area.positions()
            .filter(|&at| buffer[at].symbol() == letter)
            .count()
    };
    assert_eq!((count("O"), count("E"), count("+")), (73, 42, 0));
}

#[test]
fn a_caption_in_the_sidebar_has_room_for_the_result_and_the_selection() {
    TestApp::example("eleven-a-side")
        .press("G Tab")
        .see("RECEPTION")
        .see("cells away.")
        .see("Q0 in round 39");
}

#[test]
fn a_selection_under_the_holder_of_the_ball_is_named_beside_it() {
    let mut viewer = TestApp::example("eleven-a-side");
    viewer.window = Rect::new(0, 0, 80, 16);
    viewer.act(Action::Select(5));
    viewer.see("Q+").see("»R5");
}
