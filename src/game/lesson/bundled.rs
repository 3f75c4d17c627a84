//! The lessons that come with the program, in the order of the course.

use std::sync::{Arc, LazyLock};

use super::{Lesson, file};
use crate::game::asset_files;

pub static ALL: LazyLock<Vec<Arc<Lesson>>> = LazyLock::new(|| {
    let files = asset_files![
        "lessons":
        "one-call",
        "line-up",
        "a-step",
        "position-and-cell",
        "arrive-then-throw",
        "catch-in-flight",
        "defenders",
        "shared-cell",
        "order-sack",
        "order-contested-ball",
        "march-and-hold",
        "attack",
        "unconscious",
        "ceasefire",
        "rule-sets",
    ];
    let read = |(name, text): (&str, &str)| {
        file::read(name.as_ref(), name.into(), text.as_bytes()).expect("a test reads them")
    };
    files.map(read).map(Arc::new).into()
});

pub fn named(name: &str) -> Option<Arc<Lesson>> {
    ALL.iter().find(|lesson| lesson.name == name).cloned()
}

/// Returns the place of `lesson` in the course, from 0, or `None` if it is the user's own.
pub fn index_of(lesson: &Lesson) -> Option<usize> {
    ALL.iter().position(|other| other.key == lesson.key)
}

pub fn numbered_title(lesson: &Lesson) -> String {
    match index_of(lesson) {
        Some(index) => format!("Lesson {} of {}: {}", index + 1, ALL.len(), lesson.title),
        None => lesson.title.clone(),
    }
}
