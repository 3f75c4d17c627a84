//! Choosing an example, a file, or one of a file's plays.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::saving::Departure;
use super::{App, Dialog, Effect};
use crate::examples;
use crate::files::{Listing, OpenFile, Origin};
use crate::keys::{Command, Seek};

pub struct Picker {
    pub title: String,
    /// Never empty.
    pub choices: Vec<Choice>,
    pub highlighted: usize,
}

pub struct Choice {
    pub name: String,
    pub detail: String,
    target: Target,
}

#[derive(Clone)]
enum Target {
    Origin(Origin),
    Folder(PathBuf),
    /// The play with this number, which is opened at this round.
    Play(Rc<OpenFile>, usize, usize),
}

impl Picker {
    pub(super) fn of_plays(file: OpenFile, round: usize) -> Self {
        let file = Rc::new(file);
        let choices = file
            .contents
            .games
            .iter()
            .zip(1..)
            .map(|(entry, number)| Choice {
                name: format!("Play {number}"),
                detail: format!(
                    "{}{}",
                    entry.label,
                    if entry.setup.is_ok() {
                        ""
                    } else {
                        " (cannot be read)"
                    }
                ),
                target: Target::Play(Rc::clone(&file), number, round),
            });
        let title = format!(
            "Choose one of {} plays in {}",
            file.contents.games.len(),
            file.origin.name().display()
        );
        Self {
            title,
            choices: choices.collect(),
            highlighted: 0,
        }
    }

    fn of_files(listing: Listing, was_browsing: bool) -> Self {
        let name_of = |path: &Path| {
            path.file_name()
                .unwrap_or_default()
                .to_string_lossy()
                .into_owned()
        };
        let examples = examples::ALL.iter().map(|example| Choice {
            name: example.name.into(),
            detail: example.description.into(),
            target: Target::Origin(Origin::Example(example)),
        });
        let files = listing.files.into_iter().map(|path| Choice {
            name: name_of(&path),
            detail: String::new(),
            target: Target::Origin(Origin::File(path)),
        });
        let folder = |name: String, path: PathBuf| Choice {
            name: name + "/",
            detail: String::new(),
            target: Target::Folder(path),
        };
        let folders = listing
            .folders
            .into_iter()
            .map(|path| folder(name_of(&path), path));
        let parent = listing
            .folder
            .parent()
            .map(|parent| folder("..".into(), parent.into()));
        let mut picker = Self {
            title: format!("Open an example, or a file in {}", listing.folder.display()),
            choices: examples.chain(files).chain(folders).chain(parent).collect(),
            highlighted: 0,
        };
        if was_browsing {
            picker.highlight(examples::ALL.len());
        }
        picker
    }

    pub(super) fn highlight(&mut self, line: usize) {
        self.highlighted = line.min(self.choices.len() - 1);
    }
}

impl App {
    pub(super) fn offer_files(&mut self, mut listing: Listing) -> Result<(), String> {
        let error = listing.error.take();
        self.show(Dialog::Picker(Picker::of_files(
            listing,
            self.dialog.is_some(),
        )));
        error.map_or(Ok(()), Err)
    }

    /// The picker stays open until something has opened, so that after an error the user can choose again.
    pub(super) fn picker_command(
        &mut self,
        mut picker: Picker,
        command: Command,
        lines: isize,
    ) -> Result<(), String> {
        picker.highlight(match command {
            Command::Seek(Seek::Start) => 0,
            Command::Seek(_) => usize::MAX,
            _ => picker.highlighted.saturating_add_signed(lines),
        });
        let chosen =
            (command == Command::Accept).then(|| picker.choices[picker.highlighted].target.clone());
        self.show(Dialog::Picker(picker));
        match chosen {
            Some(Target::Origin(origin)) => self.depart(Departure::Open(origin)),
            Some(Target::Folder(folder)) => self.effects.push(Effect::List(folder)),
            Some(Target::Play(file, number, round)) => {
                return self.open_game(&file, Some(number), round);
            }
            None => {}
        }
        Ok(())
    }
}
