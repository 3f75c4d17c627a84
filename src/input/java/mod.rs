//! Finding the plays in a Java test from its source, without running it.
//!
//! The reader steps through the program from `main`. For each variable it keeps either the exact
//! value or the reason why the value is unknown. It trusts only code that runs exactly once. If a
//! play's set-up, or its position among the file's plays, could depend on any other code, the
//! reader refuses that play and suggests `--run`.
//!
//! Each file imports only from files that are listed before it:
//!
//! 1. `precheck` and `syntax` turn the text into a syntax tree.
//! 2. `program` indexes the classes and methods. `unsupported` refuses code that we cannot follow.
//! 3. `number`, `value`, `play` and `game_numbers` are the data that the reader keeps.
//! 4. `reader` defines `Reader`, which holds that data.
//! 5. `variables`, `field_calls`, `calls`, `expressions` and `statements` each add the methods of
//!    `Reader` for one part of Java. These methods call each other, as Java's grammar is recursive.

mod calls;
mod expressions;
mod field_calls;
mod game_numbers;
mod number;
mod play;
mod precheck;
mod program;
mod reader;
mod statements;
mod syntax;
mod unsupported;
mod value;
mod variables;

use super::error::ReadError;
use super::{Contents, Entry, Error, Format, Setup};
use program::Program;
use reader::Reader;

pub(super) fn read(text: &str, locate: impl Fn(ReadError) -> Error) -> Result<Contents, ReadError> {
    let code = precheck::without_comments(text)?;
    let tree = syntax::parse(&code)?;
    let program = Program::new(tree.root_node(), &code);
    program.check_names_are_unambiguous(tree.root_node())?;
    let plays = Reader::new(&program).read_plays()?;
    if plays.is_empty() {
        return Err(ReadError::unplaced(
            "this Java file sets up no play; expected `new PlayingField(...)`",
        ));
    }
    let games = plays
        .into_iter()
        .map(|(label, setup)| Entry {
            label,
            setup: setup.map(Setup::Play).map_err(&locate),
        })
        .collect();
    Ok(Contents {
        format: Format::Java,
        games,
        has_comments: false,
        package: program.package,
        warning: None,
    })
}
