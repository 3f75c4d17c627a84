//! The pieces: a filled token for each, or on an unpainted board a letter.

use foldhash::HashMap;
use ratatui::style::Style;

use super::BoardView;
use super::canvas::Canvas;
use super::projection::ScreenPatch;
use crate::scene::{Ground, MarkerKind, Piece, Team, palette};
use crate::sim::{Cell, Point};
use crate::sort::StableSort;
use crate::text::visible;

const WOUNDS: [char; 7] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇'];
const SHARED: char = '+';
const BALL: char = '●';
const SELECTED: char = '»';
const DECISIVE: char = '◆';

/// A piece that shows.
pub struct Token<'a> {
    pub piece: &'a Piece,
    pub footprint: ScreenPatch,
    /// How many pieces are there, itself included, leaving out a ball that it holds.
    pile: usize,
    style: Style,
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
        let mut taken: HashMap<(i32, i32), usize> = HashMap::default();
        for piece in board
            .pieces_bottom_up()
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
                    style: Style::new(),
                }),
                Some(under) if is_selected(under.piece) => under.pile += counts,
                Some(under) => {
                    *under = Token {
                        piece,
                        footprint,
                        pile: under.pile + counts,
                        style: Style::new(),
                    }
                }
            }
        }
        tokens.stable_sort_by_key(|token| is_selected(token.piece));
        tokens
    }

    fn draw_token(&self, token: &mut Token<'_>, canvas: &mut Canvas) {
        let (piece, theme) = (token.piece, self.theme);
        let is_selected = Some(piece.id) == self.board.selected;
        let is_actor = Some(piece.id) == self.board.acted;
        let is_target = Some(piece.id) == self.board.target;
        let paint = match self.board.ground {
            _ if is_selected => palette::HIGHLIGHT,
            _ if is_actor => palette::ACTOR,
            _ if is_target => palette::TARGET,
            Ground::Squares if self.projection.scale.side() < 4.0 => {
                palette::set_apart(palette::token(piece), piece.cell())
            }
            _ => palette::token(piece),
        };
        canvas.fill(&token.footprint, paint);
        if piece.has_ball && self.has_notches() {
            self.draw_notch(&token.footprint, canvas);
        }
        token.style = if theme.paints() {
            Style::new()
                .fg(theme.paint(palette::TOKEN_TEXT))
                .bg(theme.paint(paint))
        } else if is_selected || is_actor || is_target {
            theme.team(piece.team).reversed()
        } else {
            theme.team(piece.team)
        }
        .bold();
        if token.pile > 1 {
            // A crowd may leave no room for a pile's sign.
            token.style = token.style.underlined();
        }
        let label = self.label(token);
        let width = if piece.health.is_some() && label.len() < 3 {
            1
        } else {
            label.len().max(self.usual_label_width())
        };
        for (x, symbol) in (token.footprint.start_of(width)..).zip(label) {
            canvas.write(x, token.footprint.row, symbol, token.style);
        }
    }

    fn usual_label_width(&self) -> usize {
        if self.board.ground == Ground::Grass {
            2
        } else {
            1
        }
    }

    /// The glyph, with a player's index or an entity's wounds if they fit.
    fn label(&self, token: &Token<'_>) -> Vec<char> {
        let (piece, scale) = (token.piece, self.projection.scale);
        let glyph = piece.team.glyph();
        let glyph = if visible(&glyph.to_string()).len() == 1 {
            glyph
        } else {
            '?'
        };
        // Without paint, only a space parts a label from the next.
        let room = token
            .footprint
            .columns
            .len()
            .min(scale.x as usize - usize::from(!self.theme.paints() && scale.x >= 1.0));
        let figures = match (piece.wound(), piece.number) {
            (Some(health), _) if health.left <= 0 => "×".to_owned(),
            (Some(health), _) if room >= 4 => format!(":{}", health.left),
            (Some(health), _) => {
                WOUNDS[(health.fraction() * WOUNDS.len() as f64) as usize].to_string()
            }
            (None, number) => number.map(|number| number.to_string()).unwrap_or_default(),
        };
        let mut label = vec![glyph];
        if figures.chars().count() < room {
            label.extend(figures.chars());
        }
        label
    }

    /// An index that found no room on its token goes beside it. Those that the story names come first,
    /// and go above or below if they must.
    pub(super) fn draw_numbers(&self, tokens: &[Token<'_>], canvas: &mut Canvas) {
        let board = self.board;
        let matters = |id: usize| {
            board.named.contains(&id) || [board.selected, board.acted].contains(&Some(id))
        };
        let mut pieces: Vec<&Piece> = board
            .pieces
            .iter()
            .filter(|piece| {
                piece.number.is_some() && self.projection.view.contains(piece.shown_at.cell())
            })
            .collect();
        pieces.stable_sort_by_key(|piece| !matters(piece.id));
        for piece in pieces {
            let token = tokens.iter().find(|token| token.piece.id == piece.id);
            let is_hidden_by_the_rules =
                token.is_none() && self.projection.scale.tells_cells_apart();
            if is_hidden_by_the_rules || token.is_some_and(|token| self.label(token).len() > 1) {
                continue;
            }
            let number = piece.number.unwrap_or_default().to_string();
            let whole = format!("{}{number}", piece.team.glyph());
            let footprint = self.footprint(piece.shown_at);
            let (x, row) = (footprint.start_of(self.usual_label_width()), footprint.row);
            let mut spots = Vec::new();
            if token.is_some()
                && (matters(piece.id) || canvas.is_free(footprint.columns.start - 1, row))
            {
                spots.push((x + 1, row, &number));
            }
            if matters(piece.id) {
                let flush = x + 1 - whole.len() as i32;
                spots.extend(
                    [
                        (x, row - 1),
                        (x, row + 1),
                        (flush, row - 1),
                        (flush, row + 1),
                        (flush - 2, row),
                        (x + 2, row),
                    ]
                    .map(|(x, row)| (x, row, &whole)),
                );
            }
            let is_own = |at: i32, y: i32| y == row && footprint.columns.contains(&at);
            let spot = spots.into_iter().find(|&(x, y, text)| {
                (x..x + text.len() as i32).all(|at| is_own(at, y) || canvas.is_free(at, y))
                    && (matters(piece.id) && self.theme.paints()
                        || canvas.is_free(x + text.len() as i32, y))
            });
            if let Some((x, y, text)) = spot {
                let style = token.map_or(self.theme.chip(Some(piece.team)), |token| token.style);
                for (x, symbol) in (x..).zip(text.chars()) {
                    canvas.write(x, y, symbol, style);
                }
            }
        }
    }

    fn has_notches(&self) -> bool {
        self.theme.has_half_rows() && self.projection.scale.y >= 4.0
    }

    /// The ball, as a patch in a corner.
    fn draw_notch(&self, token: &ScreenPatch, canvas: &mut Canvas) {
        let (width, height) = (token.columns.len() as i32, token.heights.len() as i32);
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
    }

    /// Before a label stands one sign, the most telling, and after it the sign of a pile.
    pub(super) fn draw_badges(&self, tokens: &[Token<'_>], canvas: &mut Canvas) {
        let decisive: Vec<Cell> = self
            .board
            .markers
            .iter()
            .filter(|marker| marker.kind == MarkerKind::Decisive && marker.team == Team::Ball)
            .map(|marker| marker.cell)
            .collect();
        for token @ Token {
            piece, footprint, ..
        } in tokens.iter().rev()
        {
            let mut badges = Vec::new();
            if Some(piece.id) == self.board.selected {
                badges.push((SELECTED, palette::HIGHLIGHT));
            }
            if decisive.contains(&piece.cell()) {
                badges.push((DECISIVE, palette::team(Team::Ball)));
            } else if piece.has_ball && !self.has_notches() {
                badges.push((BALL, palette::team(Team::Ball)));
            }
            if badges.is_empty() && token.pile < 2 {
                continue;
            }
            let width = self.label(token).len();
            let start = footprint.start_of(width.max(self.usual_label_width()));
            // At a small scale an index may follow the letter.
            let after = start
                + if width == 1 && piece.number.is_some() {
                    -2
                } else {
                    width as i32
                };
            for (badge, paint) in badges {
                [start - 1, start - 2, after]
                    .into_iter()
                    .any(|x| canvas.mark(x, footprint.row, badge, paint, Style::new().bold()));
            }
            if token.pile > 1 && (width >= self.usual_label_width() || piece.number.is_none()) {
                canvas.mark(
                    after,
                    footprint.row,
                    SHARED,
                    palette::HIGHLIGHT,
                    Style::new().bold(),
                );
            }
        }
    }
}
