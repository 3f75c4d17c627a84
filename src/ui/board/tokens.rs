//! The pieces: a filled token for each, or on an unpainted board a letter.

use std::collections::HashMap;

use ratatui::style::Style;

use super::BoardView;
use super::canvas::Canvas;
use super::projection::ScreenPatch;
use crate::scene::{Ground, Piece, Team, palette};
use crate::sim::Point;
use crate::text::visible;

const WOUNDS: [char; 7] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇'];
const SHARED: char = '+';
const BALL: char = '●';

/// A piece that shows.
pub struct Token<'a> {
    pub piece: &'a Piece,
    pub footprint: ScreenPatch,
    /// How many pieces are there, itself included, leaving out a ball that it holds.
    pile: usize,
    /// The signs that found no room on it.
    badges: Vec<char>,
}

impl<'a> BoardView<'a> {
    pub(super) fn footprint(&self, at: Point) -> ScreenPatch {
        let mut footprint = self.projection.token(at);
        if self.is_ruled().0 {
            footprint.columns.end = footprint.columns.start + self.projection.scale.x as i32 - 1;
        }
        footprint
    }

    pub(super) fn draw_tokens(&self, canvas: &mut Canvas) -> Vec<Token<'a>> {
        let mut tokens = self.tokens_on_top();
        for token in &mut tokens {
            self.draw_token(token, canvas);
        }
        tokens
    }

    /// Of the pieces in one place the last shows, unless one of them is selected. That one is drawn last.
    fn tokens_on_top(&self) -> Vec<Token<'a>> {
        let board = self.board;
        let is_selected = |piece: &Piece| Some(piece.id) == board.selected;
        let ball_is_held = board.pieces.iter().any(|piece| piece.has_ball);
        let mut tokens: Vec<Token<'a>> = Vec::new();
        let mut taken: HashMap<(i32, i32), usize> = HashMap::new();
        for piece in board
            .pieces
            .iter()
            .filter(|piece| self.projection.view.contains(piece.shown_at.cell()))
        {
            let footprint = self.footprint(piece.shown_at);
            let counts = usize::from(piece.team != Team::Ball || !ball_is_held);
            let index = *taken
                .entry((footprint.columns.start, footprint.row))
                .or_insert(tokens.len());
            match tokens.get_mut(index) {
                None => tokens.push(Token {
                    piece,
                    footprint,
                    pile: counts,
                    badges: Vec::new(),
                }),
                Some(under) if is_selected(under.piece) => under.pile += counts,
                Some(under) => {
                    *under = Token {
                        piece,
                        footprint,
                        pile: under.pile + counts,
                        badges: Vec::new(),
                    }
                }
            }
        }
        tokens.sort_by_key(|token| is_selected(token.piece));
        tokens
    }

    fn draw_token(&self, token: &mut Token<'_>, canvas: &mut Canvas) {
        let (piece, theme) = (token.piece, self.theme);
        let is_selected = Some(piece.id) == self.board.selected;
        let paint = match self.board.ground {
            _ if is_selected => palette::HIGHLIGHT,
            Ground::Squares if self.projection.scale.side() < 4.0 => {
                palette::set_apart(palette::token(piece), piece.cell())
            }
            _ => palette::token(piece),
        };
        canvas.fill(&token.footprint, paint);
        let has_notch = piece.has_ball && self.draw_notch(&token.footprint, canvas);
        let label = label(token, piece.has_ball && !has_notch);

        let style = if theme.paints() {
            Style::new()
                .fg(theme.paint(palette::TOKEN_TEXT))
                .bg(theme.paint(paint))
        } else if is_selected {
            theme.team(piece.team).reversed()
        } else {
            theme.team(piece.team)
        }
        .bold();
        let ScreenPatch { columns, row, .. } = &token.footprint;
        let start = token.footprint.start_of(label.len());
        for (x, &symbol) in (start..).zip(&label) {
            // A pile is underlined too, since a crowd may leave no room for its sign.
            canvas.write(
                x,
                *row,
                symbol,
                if token.pile > 1 {
                    style.underlined()
                } else {
                    style
                },
            );
        }
        // Marks go around a small token, and never onto it.
        if theme.paints() && columns.len() <= 3 {
            for x in columns.clone() {
                canvas.write(x, *row, ' ', style);
            }
        }
    }

    /// The ball, as a patch in a corner. Tells whether there was room for it.
    fn draw_notch(&self, token: &ScreenPatch, canvas: &mut Canvas) -> bool {
        let (width, height) = (token.columns.len() as i32, token.heights.len() as i32);
        if !self.theme.has_half_rows() || height < 3 {
            return false;
        }
        let depth = ((height + 1) / 3).min((2 * token.row - token.heights.start).max(1));
        let top = if token.heights.start < 2 * token.row {
            token.heights.start
        } else {
            token.heights.end - depth
        };
        let notch = ScreenPatch {
            columns: token.columns.end - (width + 2) / 3..token.columns.end,
            heights: top..top + depth,
            row: token.row,
        };
        canvas.fill(&notch, palette::team(Team::Ball));
        true
    }

    /// The signs that found no room on their tokens go beside them.
    pub(super) fn draw_badges(&self, tokens: &[Token<'_>], canvas: &mut Canvas) {
        for Token {
            footprint, badges, ..
        } in tokens
        {
            for &badge in badges {
                let (paint, style) = match badge {
                    BALL => (palette::team(Team::Ball), self.theme.team(Team::Ball)),
                    _ => (palette::HIGHLIGHT, Style::new()),
                };
                let beside = [footprint.columns.end, footprint.columns.start - 1];
                beside
                    .into_iter()
                    .any(|x| canvas.mark(x, footprint.row, badge, paint, style.bold()));
            }
        }
    }
}

/// The glyph, and as much more as fits.
fn label(token: &mut Token<'_>, shows_ball: bool) -> Vec<char> {
    let (piece, room) = (token.piece, token.footprint.columns.len());
    let glyph = piece.team.glyph();
    let mut label = vec![if visible(&glyph.to_string()).len() == 1 {
        glyph
    } else {
        '?'
    }];
    if token.pile > 1 {
        token.badges.push(SHARED);
    }
    if shows_ball {
        token.badges.push(BALL);
    }
    let is_sign_inside = token.pile > 1 && room > 1;

    let figures = match (piece.wound(), piece.number) {
        (Some(health), _) if health.left <= 0 => vec!["×".to_owned()],
        (Some(health), _) => {
            let bar = WOUNDS[(health.fraction() * WOUNDS.len() as f64) as usize];
            let spaced = if room >= 4 { " " } else { "" };
            vec![
                format!("{spaced}{}", health.left),
                health.left.to_string(),
                bar.to_string(),
            ]
        }
        (None, number) => number
            .map(|number| number.to_string())
            .into_iter()
            .collect(),
    };
    let fits = |figures: &String| 1 + figures.chars().count() + usize::from(is_sign_inside) <= room;
    label.extend(figures.into_iter().find(fits).unwrap_or_default().chars());
    if is_sign_inside {
        label.push(token.badges.remove(0));
    }
    label
}
