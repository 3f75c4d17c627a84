//! Choosing an example, a file, a new game, or one of a file's plays.

use std::ffi::OsStr;
use std::path::{PathBuf, is_separator};
use std::rc::Rc;

use tui_input::Input;

use crate::files::{Listing, OpenFile, Origin};
use crate::game::{Game, Kind, examples};

pub struct Picker {
    pub title: String,
    /// A list of plays has none.
    pub filter: Option<Input>,
    /// Those that pass the filter, under their headings.
    pub rows: Vec<Row>,
    /// The place in `rows` of a choice, if there is any.
    pub highlighted: usize,
    /// The highlighted game, once it has been read.
    pub preview: Option<Result<Game, String>>,
    groups: Vec<Group>,
}

#[derive(Clone)]
pub enum Row {
    Heading(String),
    Choice(Rc<Choice>),
}

struct Group {
    heading: Option<String>,
    choices: Vec<Rc<Choice>>,
}

pub struct Choice {
    pub name: String,
    pub detail: String,
    pub target: Target,
    /// What the filter looks in.
    lower_case: String,
}

#[derive(Clone)]
pub enum Target {
    Origin(Origin),
    Folder(PathBuf),
    /// A path as it was typed, of a file or a folder.
    Typed(PathBuf),
    /// The play with this number, which is opened at this round.
    Play(Rc<OpenFile>, usize, Option<usize>),
}

fn choice(name: String, detail: &str, target: Target) -> Rc<Choice> {
    let lower_case = format!("{name} {detail}").to_lowercase();
    Rc::new(Choice {
        name,
        detail: detail.to_owned(),
        target,
        lower_case,
    })
}

impl Picker {
    pub fn of_plays(file: OpenFile, round: Option<usize>) -> Self {
        let file = Rc::new(file);
        let choices = file.entries.iter().zip(1..).map(|(entry, number)| {
            choice(
                format!("Play {number}"),
                &entry.label,
                Target::Play(Rc::clone(&file), number, round),
            )
        });
        let group = Group {
            heading: None,
            choices: choices.collect(),
        };
        Self::new(
            format!(
                "Choose one of {} plays in {}",
                file.entries.len(),
                file.source.name()
            ),
            None,
            vec![group],
        )
    }

    /// The files come later, with [`take_listing`](Self::take_listing).
    pub fn of_games() -> Self {
        let groups = [(Kind::Play, "New play"), (Kind::Battle, "New battle")].map(|(kind, new)| {
            let of_kind = examples::ALL.iter().filter(|example| example.kind == kind);
            let examples = of_kind.map(|example| {
                choice(
                    example.name.into(),
                    example.description,
                    Target::Origin(Origin::Example(example)),
                )
            });
            let new = choice(
                new.into(),
                "Start from a blank field, in the editor",
                Target::Origin(Origin::New(kind, None)),
            );
            Group {
                heading: Some(kind.title().into()),
                choices: examples.chain([new]).collect(),
            }
        });
        Self::new("Open".into(), Some(Input::default()), groups.into())
    }

    fn new(title: String, filter: Option<Input>, groups: Vec<Group>) -> Self {
        let mut picker = Self {
            title,
            filter,
            rows: Vec::new(),
            highlighted: 0,
            preview: None,
            groups,
        };
        picker.apply_filter();
        picker
    }

    pub fn take_listing(&mut self, listing: Listing) {
        let named = |name: &OsStr| name.to_string_lossy().into_owned();
        let files = listing.files.iter().map(|name| {
            choice(
                named(name),
                "",
                Target::Origin(Origin::File(listing.short_folder.join(name))),
            )
        });
        let folders = listing.folders.iter().map(|name| {
            choice(
                named(name) + "/",
                "",
                Target::Folder(listing.folder.join(name)),
            )
        });
        let parent = listing
            .folder
            .parent()
            .map(|parent| choice("../".into(), "", Target::Folder(parent.into())));
        let group = Group {
            heading: Some(format!("In {}", listing.folder.display())),
            choices: files.chain(folders).chain(parent).collect(),
        };

        let has_changed_folder = self.groups.len() > GAMES;
        self.groups.truncate(GAMES);
        self.groups.push(group);
        if has_changed_folder {
            self.filter = Some(Input::default());
        }
        let highlighted = self.highlighted;
        self.apply_filter();
        let files_heading = self
            .rows
            .iter()
            .rposition(|row| matches!(row, Row::Heading(_)));
        self.highlight(
            files_heading
                .filter(|_| has_changed_folder)
                .unwrap_or(highlighted),
            1,
        );
    }

    pub fn change_filter(&mut self, change: impl FnOnce(&mut Input)) {
        let Some(filter) = &mut self.filter else {
            return;
        };
        let before = filter.value().to_owned();
        change(filter);
        if filter.value() != before {
            self.apply_filter();
        }
    }

    pub fn chosen(&self) -> Option<&Rc<Choice>> {
        match self.rows.get(self.highlighted)? {
            Row::Choice(choice) => Some(choice),
            Row::Heading(_) => None,
        }
    }

    /// On a heading it goes on by `step`, and never rests on the first one.
    pub fn highlight(&mut self, row: usize, step: isize) {
        self.highlighted = row.min(self.rows.len().saturating_sub(1));
        if self.chosen().is_none() {
            self.highlighted = if step < 0 && self.highlighted > 0 {
                self.highlighted - 1
            } else {
                self.highlighted + 1
            };
        }
    }

    fn apply_filter(&mut self) {
        let typed = self.filter.as_ref().map_or("", Input::value).trim();
        let wanted = typed.to_lowercase();
        self.rows.clear();
        if typed.starts_with('~') || typed.contains(is_separator) {
            self.rows.push(Row::Heading("As typed".into()));
            self.rows.push(Row::Choice(choice(
                typed.into(),
                "Open this file or folder",
                Target::Typed(typed.into()),
            )));
        }
        let mut first_by_name = None;
        for group in &self.groups {
            let mut passing = group
                .choices
                .iter()
                .filter(|choice| choice.lower_case.contains(&wanted))
                .peekable();
            if passing.peek().is_some() {
                self.rows.extend(group.heading.clone().map(Row::Heading));
            }
            for choice in passing {
                if first_by_name.is_none() && choice.lower_case.starts_with(&wanted) {
                    first_by_name = Some(self.rows.len());
                }
                self.rows.push(Row::Choice(Rc::clone(choice)));
            }
        }
        self.highlight(first_by_name.unwrap_or(0), 1);
    }
}

/// The groups that come before the files.
const GAMES: usize = 2;
