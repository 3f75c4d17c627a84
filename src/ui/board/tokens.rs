//! Draws the pieces, as coloured tokens or, on terminals with few colours, as letters.

use ratatui::style::Style;

use super::BoardView;
use super::canvas::Canvas;
use super::projection::ScreenPatch;
use crate::scene::{Ground, MarkerKind, Overlaps, Piece, Team, TokenBounds, Visibility, palette};
use crate::sim::{Cell, Point};
use crate::text::visible;
use crate::ui::symbols::{DrawnSymbols, Symbol};

/// A piece together with its position and label on the screen.
pub struct Token<'a> {
    pub piece: &'a Piece,
    pub footprint: ScreenPatch,
    /// The text on the token. It ends in `+` if the token hides others.
    label: Vec<char>,
    /// The column of the label's first character.
    start: i32,
    style: Style,
}

impl Token<'_> {
    /// Appends `+` to the label. If there is no room, the `+` replaces the digits, or as a last
    /// resort the letter.
    fn add_hides_others_sign(&mut self, has_room: impl Fn(i32) -> bool) {
        let kept = [self.label.len(), 1]
            .into_iter()
            .find(|&kept| has_room(self.start + kept as i32));
        self.label.truncate(kept.unwrap_or(0));
        self.label.push(Symbol::HidesOthers.glyph());
    }

    /// Whether the label has the player's index or the fighter's hit points.
    fn has_digits(&self) -> bool {
        self.label.iter().any(char::is_ascii_digit)
    }

    fn add_to_legend(&self, symbols: &mut DrawnSymbols) {
        let team = self.piece.team;
        let example = || (self.label.iter().collect(), Some(team));
        symbols.add(Symbol::Token(team));
        if self.label.contains(&Symbol::HidesOthers.glyph()) {
            symbols.add(Symbol::HidesOthers);
        }
        match self.piece.wound() {
            Some(_) if self.has_digits() => symbols.add_with(Symbol::HitPoints, example),
            Some(_) if self.label.contains(&Symbol::Unconscious.glyph()) => {
                symbols.add_with(Symbol::Unconscious, example)
            }
            Some(_) => symbols.add_with(Symbol::Wounded, example),
            None if self.has_digits() => symbols.add_with(Symbol::Index, || {
                (
                    self.label
                        .iter()
                        .filter(|glyph| glyph.is_alphanumeric())
                        .collect(),
                    Some(team),
                )
            }),
            None => {}
        }
    }
}

impl<'a> BoardView<'a> {
    pub(super) fn footprint(&self, at: Point) -> ScreenPatch {
        let mut footprint = self.projection.token(at);
        if self.grid_lines().0 {
            footprint.columns.end = footprint.columns.start + self.projection.scale.x as i32 - 1;
        }
        footprint
    }

    /// Draws the tokens, and returns those whose letter is still visible, bottommost first.
    pub(super) fn draw_tokens(&self, canvas: &mut Canvas) -> Vec<Token<'a>> {
        let mut tokens = self.tokens_top_down();
        let mut overlaps = self.overlaps(&tokens, canvas);
        // A one-column token in the ball holder's cell is widened, so that its `+` does not replace
        // its letter.
        if let Some(top) = tokens.first_mut()
            && Some(top.piece.cell()) == self.board.ball_holder().map(Piece::cell)
            && top.footprint.columns.len() == 1
            && overlaps.visibility[0] == Visibility::HidesOthers
        {
            top.footprint.columns.end += 1;
            overlaps = self.overlaps(&tokens, canvas);
        }
        let mut shown = Vec::new();
        for (index, mut token) in tokens.into_iter().enumerate().rev() {
            let visibility = overlaps.visibility[index];
            if visibility == Visibility::HidesOthers {
                // In a battle, a sign outside the token would look like someone on the next square.
                let may_use_ground = self.board.ground == Ground::Grass;
                let row = token.footprint.row;
                token.add_hides_others_sign(|x| {
                    overlaps
                        .token_at((x, row))
                        .map_or(may_use_ground, |other| other == index)
                });
            }
            self.draw_token(&mut token, canvas);
            if !matches!(visibility, Visibility::CoveredBy(_)) {
                token.add_to_legend(&mut canvas.symbols);
                shown.push(token);
            }
        }
        shown
    }

    /// Returns the visible tokens, topmost first. Those in the ball holder's cell come first, and
    /// then the selected piece.
    fn tokens_top_down(&self) -> Vec<Token<'a>> {
        let board = self.board;
        let holder_cell = board.ball_holder().map(Piece::cell);
        let mut pieces: Vec<&Piece> = board
            .pieces_bottom_up()
            .filter(|piece| self.projection.view.contains(piece.shown_at.cell()))
            .collect();
        pieces.sort_by_key(|piece| {
            (
                Some(piece.cell()) == holder_cell,
                Some(piece.id) == board.selected,
            )
        });
        pieces
            .into_iter()
            .rev()
            .map(|piece| self.token(piece))
            .collect()
    }

    fn token(&self, piece: &'a Piece) -> Token<'a> {
        let footprint = self.footprint(piece.shown_at);
        let label = self.label(piece, &footprint);
        let width = if piece.health.is_some() && label.len() < 3 {
            1
        } else {
            label.len().max(self.usual_label_width())
        };
        // The label is centred. One that is wider than its token sticks out on the right only,
        // where the gap between tokens is.
        let leftmost = footprint.columns.start.min(footprint.start_of(1));
        Token {
            piece,
            start: footprint.start_of(width).max(leftmost),
            footprint,
            label,
            style: Style::new(),
        }
    }

    fn overlaps(&self, tokens: &[Token<'_>], canvas: &Canvas) -> Overlaps {
        let bounds = |token: &Token<'_>| TokenBounds {
            columns: token.footprint.columns.clone(),
            rows: token.footprint.rows(),
            letter: (token.start, token.footprint.row),
        };
        Overlaps::new(
            self.board,
            canvas.size(),
            tokens.iter().map(|token| (token.piece, bounds(token))),
        )
    }

    fn draw_token(&self, token: &mut Token<'_>, canvas: &mut Canvas) {
        let (piece, theme) = (token.piece, self.theme);
        let stands_out = [self.board.selected, self.board.acted].contains(&Some(piece.id));
        // A darker shade shows a wound only where the hit points cannot be written.
        let paint = if token.has_digits() {
            palette::team(piece.team)
        } else {
            palette::token(piece)
        };
        canvas.fill(&token.footprint, paint);
        if piece.has_ball && self.shows_ball_in_corner() {
            self.draw_ball_in_corner(&token.footprint, canvas);
            canvas.symbols.add(Symbol::BallCorner);
        }
        let painted = Style::new()
            .fg(theme.paint(palette::TOKEN_TEXT))
            .bg(theme.paint(paint));
        token.style = match (theme.paints(), stands_out) {
            (true, true) => painted.underlined(),
            (true, false) => painted,
            (false, true) => theme.team(piece.team).reversed(),
            (false, false) => theme.team(piece.team),
        }
        .bold();
        let (row, (width, _)) = (token.footprint.row, canvas.size());
        for (x, &symbol) in (token.start..).zip(&token.label) {
            if x == width && symbol == Symbol::HidesOthers.glyph() {
                canvas.highlight(x, row, symbol);
            } else {
                canvas.write(x, row, symbol, token.style);
            }
        }
    }

    fn usual_label_width(&self) -> usize {
        if self.board.ground == Ground::Grass {
            2
        } else {
            1
        }
    }

    /// Returns a token's text: the team's letter, then the player's index or the fighter's
    /// remaining health if that fits.
    fn label(&self, piece: &Piece, footprint: &ScreenPatch) -> Vec<char> {
        let scale = self.projection.scale;
        let glyph = piece.team.glyph();
        let glyph = if visible(&glyph.to_string()).len() == 1 {
            glyph
        } else {
            '?'
        };
        // Without coloured tokens, one column must stay blank to separate neighbouring labels.
        let room = footprint
            .columns
            .len()
            .min(scale.x as usize - usize::from(!self.theme.paints() && scale.x >= 1.0));
        let figures = match (piece.wound(), piece.number) {
            (Some(health), _) if health.left <= 0 => Symbol::Unconscious.glyph().into(),
            (Some(health), _) if room >= 4 => format!(":{}", health.left),
            (Some(health), _) => health.left.to_string(),
            (None, number) => number.map(|number| number.to_string()).unwrap_or_default(),
        };
        // Hit points may also use the gap after the token, because a caption often refers to them.
        let room = match piece.health {
            Some(_) if self.theme.paints() => room.max(scale.x as usize),
            _ => room,
        };
        let mut label = vec![glyph];
        if figures.chars().count() < room {
            label.extend(figures.chars());
        }
        label
    }

    /// Writes a player's index beside its token when it did not fit on the token. Selected, acting
    /// and mentioned players are placed first, and their labels may also go above or below.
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
        pieces.sort_by_key(|piece| !matters(piece.id));
        for piece in pieces {
            let token = tokens.iter().find(|token| token.piece.id == piece.id);
            let is_hidden_by_the_rules =
                token.is_none() && self.projection.scale.tells_cells_apart();
            if is_hidden_by_the_rules || token.is_some_and(Token::has_digits) {
                continue;
            }
            let number = piece.number.unwrap_or_default().to_string();
            let mut whole = format!("{}{number}", piece.team.glyph());
            if token.is_none() && Some(piece.id) == board.selected {
                whole.insert(0, Symbol::Selected.glyph());
            }
            let length = |text: &str| text.chars().count() as i32;
            let footprint = self.footprint(piece.shown_at);
            let (x, row) = (footprint.start_of(self.usual_label_width()), footprint.row);
            let mut spots = Vec::new();
            if token.is_some_and(|token| !token.label.contains(&Symbol::HidesOthers.glyph()))
                && (matters(piece.id) || canvas.is_free(footprint.columns.start - 1, row))
            {
                spots.push((x + 1, row, &number));
            }
            if matters(piece.id) {
                let flush = x + 1 - length(&whole);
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
                (x..x + length(text)).all(|at| is_own(at, y) || canvas.is_free(at, y))
                    && (matters(piece.id) && self.theme.paints()
                        || canvas.is_free(x + length(text), y))
            });
            if let Some((x, y, text)) = spot {
                let style = token.map_or(self.theme.chip(Some(piece.team)), |token| token.style);
                for (x, symbol) in (x..).zip(text.chars()) {
                    canvas.write(x, y, symbol, style);
                }
            }
        }
    }

    fn shows_ball_in_corner(&self) -> bool {
        self.theme.has_half_rows() && self.projection.scale.y >= 4.0
    }

    /// Shows that a player holds the ball by painting a corner of its token in the ball's colour.
    fn draw_ball_in_corner(&self, token: &ScreenPatch, canvas: &mut Canvas) {
        let (width, height) = (token.columns.len() as i32, token.heights.len() as i32);
        let depth = ((height + 1) / 3).min((2 * token.row - token.heights.start).max(1));
        let top = if token.heights.start < 2 * token.row {
            token.heights.start
        } else {
            token.heights.end - depth
        };
        let corner = ScreenPatch {
            columns: token.columns.end - (width + 2) / 3..token.columns.end,
            heights: top..top + depth,
            row: token.row,
        };
        canvas.fill(&corner, palette::team(Team::Ball));
    }

    /// Draws symbols next to the labels of the selected piece, the one that has just moved, the
    /// ball's holder and the piece in the deciding cell.
    pub(super) fn draw_badges(&self, tokens: &[Token<'_>], canvas: &mut Canvas) {
        let decisive: Vec<Cell> = self
            .board
            .markers
            .iter()
            .filter(|marker| marker.kind == MarkerKind::Decisive && marker.team == Team::Ball)
            .map(|marker| marker.cell)
            .collect();
        for Token {
            piece,
            footprint,
            label,
            start,
            ..
        } in tokens.iter().rev()
        {
            let mut badges = Vec::new();
            let attacks = self
                .board
                .attacks
                .iter()
                .any(|attack| attack.from == piece.cell());
            if Some(piece.id) == self.board.selected {
                badges.push((Symbol::Selected, palette::HIGHLIGHT));
            } else if Some(piece.id) == self.board.acted && !attacks {
                badges.push((Symbol::Acted, palette::HIGHLIGHT));
            }
            if decisive.contains(&piece.cell()) {
                badges.push((Symbol::Decider, palette::team(Team::Ball)));
            } else if piece.has_ball && !self.shows_ball_in_corner() {
                badges.push((Symbol::Ball, palette::team(Team::Ball)));
            }
            let width = label.len();
            // At a small scale an index may follow the letter.
            let after = start
                + if width == 1 && piece.number.is_some() {
                    -2
                } else {
                    width as i32
                };
            for (badge, paint) in badges {
                let places = [start - 1, start - 2, after].map(|x| (x, footprint.row));
                if canvas.mark_first_free(places, badge.glyph(), paint, Style::new().bold()) {
                    canvas.symbols.add(badge);
                }
            }
        }
    }
}
