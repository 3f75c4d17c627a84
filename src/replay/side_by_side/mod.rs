//! Shows two games on one timeline. Each round has as many moves as it has in the game where it is longer.

mod comparison;
mod second_game;

pub use comparison::in_brief;
pub use second_game::{ProgramOutput, SecondGame, SecondGameSetup, other_rules};

use super::{LogPage, LogWindow, Position, Replay, SceneOptions, Timeline};
use crate::game::Game;
use crate::judge::transcript::{Frame, Mark};
use crate::scene::{
    Area, Board, Forecast, ResultBanner, Scene, SecondGameScene, Sentence, sentence,
};
use crate::sim::{Cell, Rules};
use comparison::{of_game, of_mistake, of_output, result_of};

pub struct SideBySide {
    games: [Box<dyn Replay>; 2],
    titles: [String; 2],
    diagnosis: Sentence,
    outcomes: Option<Sentence>,
    timeline: Timeline,
    size: (usize, usize),
    in_use: Area,
    named_square: Option<(usize, Cell)>,
}

impl SideBySide {
    /// Combines `first` with the second game. Returns `first` unchanged if there is no second game
    /// or it is of another kind.
    pub fn beside(
        first: Box<dyn Replay>,
        game: &Game,
        rules: Rules,
        second_game: Option<&SecondGame>,
    ) -> Box<dyn Replay> {
        let second = match second_game {
            Some(SecondGame::Game(other))
                if other
                    .game
                    .as_ref()
                    .is_none_or(|other| other.kind() == game.kind()) =>
            {
                of_game(&*first, game, rules, other)
            }
            Some(SecondGame::Mistake(mistake)) if mistake.applies_to(game) => {
                of_mistake(&*first, game, rules, *mistake)
            }
            Some(SecondGame::Output(output)) => of_output(&*first, game, rules, output),
            _ => return first,
        };
        let games = [first, second.replay];
        let [one, other] = games
            .each_ref()
            .map(|replay| replay.scene(0, SceneOptions::default()).board);
        let size = (one.columns.max(other.columns), one.rows.max(other.rows));
        let in_use = Area::around(
            second.corners.into_iter().chain(one.in_use.corners()),
            size.0,
            size.1,
        );
        let mut timeline = games[0].timeline().beside(games[1].timeline());
        timeline.differences = second.differences;
        let last_round = timeline.rounds();
        timeline.differences.retain(|&round| round <= last_round);
        Box::new(Self {
            games,
            titles: second.titles,
            diagnosis: second.diagnosis,
            outcomes: second.outcomes,
            timeline,
            size,
            in_use,
            named_square: second.named_square,
        })
    }
}

/// Returns the cells whose topmost letter differs between the two boards.
fn differing_cells(boards: [&Board; 2]) -> Vec<Cell> {
    let [one, other] = boards.map(|board| {
        let mut frame = Frame::default();
        frame.redraw(
            (board.columns, board.rows),
            board
                .pieces_bottom_up()
                .map(|piece| Mark::new(piece.cell(), piece.team.glyph())),
        );
        frame
    });
    one.differences(&other)
}

impl Replay for SideBySide {
    fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    fn ending(&self) -> ResultBanner {
        self.games[0].ending()
    }

    fn forecast(&self) -> &Forecast {
        self.games[0].forecast()
    }

    fn round_of_line(&self, line: usize) -> usize {
        self.games[0].round_of_line(line)
    }

    fn scene(&self, position: Position, options: SceneOptions) -> Scene {
        let scene_of = |replay: &dyn Replay, options| {
            replay.scene(
                self.timeline.same_moment_in(replay.timeline(), position),
                options,
            )
        };
        let mut first = scene_of(&*self.games[0], options);
        let without_plain_text = SceneOptions {
            plain_text: false,
            ..options
        };
        let mut second = scene_of(&*self.games[1], without_plain_text);
        let is_compared = self.timeline.mid_round(position).is_none()
            && second.board.message.is_none()
            && self
                .timeline
                .differences
                .binary_search(&self.timeline.rounds_played(position))
                .is_ok();
        let differences = match self.named_square {
            _ if !is_compared => Vec::new(),
            Some((round, square)) if round == self.timeline.rounds_played(position) => vec![square],
            _ => differing_cells([&first.board, &second.board]),
        };
        if let Some(&cell) = differences.first()
            && options.selected.is_none()
        {
            first.board.focus = cell;
        }
        for board in [&mut first.board, &mut second.board] {
            (board.columns, board.rows) = self.size;
            board.in_use = self.in_use.clone();
            board.differences.clone_from(&differences);
        }
        let title = |name: &String, scene: &Scene| {
            let result = scene.ending.as_ref().map(|ending| {
                let words = format!("  {}", result_of(ending));
                ending
                    .winner
                    .map_or(Sentence::muted(&words), |team| Sentence::name(team, &words))
            });
            sentence![Sentence::strong(name), result]
        };
        let titles = [
            title(&self.titles[0], &first),
            title(&self.titles[1], &second),
        ];
        first.second_game = Some(SecondGameScene {
            scene: Box::new(second),
            names: self.titles.clone(),
            titles,
            diagnosis: self.diagnosis.clone(),
            outcomes: self.outcomes.clone(),
        });
        first
    }

    fn log(&self, position: Position, window: LogWindow) -> LogPage {
        let own = self.games[0].timeline();
        let mut page = self.games[0].log(self.timeline.same_moment_in(own, position), window);
        for line in &mut page.lines {
            line.position = own.same_moment_in(&self.timeline, line.position);
        }
        page
    }
}
