//! `tefball lessons`: lists the lessons, and finds the one that the user named.

use std::io::Write;
use std::path::Path;
use std::sync::Arc;

use serde::Serialize;

use super::json::write_line;
use super::puzzles::progress_or_warn;
use crate::failure::Failure;
use crate::files::{self, OpenFile, Origin};
use crate::game::lesson::{Lesson, bundled};
use crate::text::visible;

/// One line of `lessons --json`.
#[derive(Serialize)]
struct LessonLine<'a> {
    name: &'a str,
    title: &'a str,
    game: &'a str,
    questions: usize,
    done: bool,
}

/// Opens the built-in lesson called `name`. If there is none, reads `name` as the path of a lesson file.
pub fn open(name: &Path) -> Result<OpenFile, String> {
    if let Some(lesson) = name.to_str().and_then(bundled::named) {
        return files::open(Origin::Lesson(lesson));
    }
    let origin = Origin::of(name);
    let bytes = origin
        .bytes()
        .map_err(|reason| format!("{reason}; `tefball lessons` lists the lessons"))?;
    OpenFile::parse_lesson(bytes, origin)
}

pub fn list(lessons: &[Arc<Lesson>], as_json: bool, out: &mut impl Write) -> Result<(), Failure> {
    let progress = progress_or_warn();
    for (lesson, number) in lessons.iter().zip(1..) {
        let line = LessonLine {
            name: &lesson.name,
            title: &lesson.title,
            game: lesson.game.kind().name(),
            questions: lesson.question_count(),
            done: progress.is_done(lesson),
        };
        if as_json {
            write_line(out, &line)?;
            continue;
        }
        let status = match progress.next_lesson() {
            _ if line.done => "done",
            Some(next) if next == lesson => "next",
            _ => "",
        };
        writeln!(
            out,
            "{:22}{:9}{status:5}{number:2}. {}",
            line.name,
            line.game,
            visible(line.title)
        )?;
    }
    Ok(())
}
