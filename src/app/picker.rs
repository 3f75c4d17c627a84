//! The list from which the user chooses a game to open or to compare with.

use std::ffi::OsStr;
use std::ops::Range;
use std::path::{PathBuf, is_separator};
use std::rc::Rc;
use std::sync::Arc;

use memchr::memmem::Finder;
use tui_input::Input;

use super::Document;
use crate::files::{Listing, OpenFile, Origin};
use crate::game::progress::Progress;
use crate::game::puzzle::{Puzzle, bundled};
use crate::game::{Example, Game, Kind, Moment, examples, lesson, suite};
use crate::judge::mistakes::Mistake;
use crate::replay::ViewMode;
use crate::replay::side_by_side::{SecondGame, SecondGameSetup, other_rules};
use crate::text::count;

pub struct Picker {
    pub title: String,
    /// The text that the user types to narrow the list. It is `None` in the list of one file's
    /// plays, which cannot be filtered.
    pub filter: Option<Input>,
    /// The index in `rows` of the highlighted item.
    pub highlighted: usize,
    /// The highlighted game, once it has been read.
    pub preview: Option<Result<Game, String>>,
    pub is_for_a_second_game: bool,
    has_files: bool,
    /// The items, under their headings. The first group holds the filter's text, when that looks
    /// like a path.
    groups: Vec<PickerGroup>,
    /// The visible rows. Each is the index of a group and of an item in it. A row with no item is
    /// the group's heading.
    rows: Vec<(usize, Option<usize>)>,
}

pub enum PickerRow<'a> {
    Heading(&'a str),
    Item(&'a Rc<PickerItem>),
}

#[derive(Default)]
struct PickerGroup {
    heading: Option<String>,
    /// Whether the group is hidden until the user types a filter, because it is long.
    is_only_searched: bool,
    choices: Vec<Rc<PickerItem>>,
    /// The lower-case text of all the items, joined so that filtering 100,000 files stays quick.
    /// `ranges` gives each item's part.
    lower_case: String,
    ranges: Vec<Range<usize>>,
}

impl PickerGroup {
    fn new(heading: Option<String>, choices: impl IntoIterator<Item = PickerItem>) -> Self {
        let mut group = Self {
            heading,
            ..Self::default()
        };
        for choice in choices {
            let start = group.lower_case.len();
            group.lower_case += &format!("{} {}", choice.name, choice.detail).to_lowercase();
            group.ranges.push(start..group.lower_case.len());
            group.choices.push(Rc::new(choice));
        }
        group
    }

    fn searched(heading: &str, items: impl IntoIterator<Item = PickerItem>) -> Self {
        Self {
            is_only_searched: true,
            ..Self::new(Some(heading.into()), items)
        }
    }

    /// Returns the index of each item that contains the filter's text, and whether the item starts
    /// with it.
    fn matches(&self, wanted: &Finder<'_>) -> impl Iterator<Item = (usize, bool)> {
        self.ranges.iter().enumerate().filter_map(|(index, range)| {
            let offset = wanted.find(&self.lower_case.as_bytes()[range.clone()])?;
            Some((index, offset == 0))
        })
    }
}

pub struct PickerItem {
    pub name: String,
    pub detail: String,
    pub target: PickerTarget,
}

#[derive(Clone)]
pub enum PickerTarget {
    Origin(Origin),
    /// Shows this second game beside the open one. `None` removes the second game.
    Beside(Option<Box<SecondGame>>),
    /// Opens the smallest game in which this mistake makes a difference.
    Mistake(Mistake),
    Folder(PathBuf),
    /// A path as it was typed, of a file or a folder.
    Typed(PathBuf),
    /// The play with this number, which is opened at this round.
    Play(Rc<OpenFile>, usize, Option<Moment>),
}

fn choice(name: String, detail: &str, target: PickerTarget) -> PickerItem {
    PickerItem {
        name,
        detail: detail.to_owned(),
        target,
    }
}

impl Picker {
    pub fn of_plays(file: OpenFile, round: Option<Moment>) -> Self {
        let file = Rc::new(file);
        let choices = file.entries.iter().zip(1..).map(|(entry, number)| {
            choice(
                format!("Play {number}"),
                &entry.label,
                PickerTarget::Play(Rc::clone(&file), number, round),
            )
        });
        let group = PickerGroup::new(None, choices);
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

    /// Lists the built-in games. Files are added later, by [`take_listing`](Self::take_listing).
    ///
    /// The cursor starts on the `open` puzzle or unfinished lesson, and otherwise on the next lesson.
    pub fn of_games(progress: &Progress, open: &Origin) -> Self {
        let puzzle_item = |puzzle: &Arc<Puzzle>| {
            let mark = match progress.status(puzzle) {
                "" => String::new(),
                status => format!(" ✓ {status}"),
            };
            choice(
                format!(
                    "{:2}. {}{mark}",
                    bundled::number_of(puzzle).unwrap_or(0),
                    puzzle.title
                ),
                &format!("{} ({})", puzzle.task, puzzle.name),
                PickerTarget::Origin(Origin::Puzzle(puzzle.clone())),
            )
        };
        let lessons = lesson::bundled::ALL
            .iter()
            .zip(1..)
            .map(|(lesson, number)| {
                let tick = if progress.is_done(lesson) { " ✓" } else { "" };
                choice(
                    format!("{number:2}. {}{tick}", lesson.title),
                    &format!(
                        "A lesson with {}. ({})",
                        count(lesson.question_count(), "question"),
                        lesson.name
                    ),
                    PickerTarget::Origin(Origin::Lesson(lesson.clone())),
                )
            });
        let mut groups = vec![PickerGroup::new(Some("Lessons".into()), lessons)];
        groups.extend(bundled::chapters().map(|(title, puzzles)| {
            PickerGroup::new(
                Some(format!("Puzzles: {title}")),
                puzzles.iter().map(puzzle_item),
            )
        }));
        for (kind, new) in [(Kind::Play, "New play"), (Kind::Battle, "New battle")] {
            let new = choice(
                new.into(),
                "Start from a blank field, in the editor",
                PickerTarget::Origin(Origin::New(kind, None)),
            );
            groups.push(PickerGroup::new(
                Some(kind.title().into()),
                examples_of(kind, examples::ALL).chain([new]),
            ));
        }
        let mistakes = Mistake::ALL
            .iter()
            .map(|&mistake| mistake_item(mistake, PickerTarget::Mistake(mistake)));
        groups.push(PickerGroup::searched(
            "The suite",
            [Kind::Play, Kind::Battle]
                .into_iter()
                .flat_map(|kind| examples_of(kind, suite::with_untested())),
        ));
        groups.push(PickerGroup::searched("Mistakes", mistakes));
        let mut picker = Self::new("Open".into(), Some(Input::default()), groups);
        let wanted = match open {
            Origin::Puzzle(_) => Some(open.clone()),
            Origin::Lesson(lesson) if !progress.is_done(lesson) => Some(open.clone()),
            _ => progress.next_lesson().cloned().map(Origin::Lesson),
        };
        let is_wanted = |row: &usize| match picker.row(*row) {
            Some(PickerRow::Item(item)) => {
                matches!(&item.target, PickerTarget::Origin(origin) if Some(origin) == wanted.as_ref())
            }
            _ => false,
        };
        picker.highlight((0..picker.row_count()).find(is_wanted).unwrap_or(0), 1);
        picker
    }

    pub fn of_second_games(document: &Document) -> Self {
        let kind = document.game().kind();
        let beside = |other: SecondGame| PickerTarget::Beside(Some(Box::new(other)));
        let version = |game: Option<&Game>, titles: [&str; 2]| {
            beside(SecondGame::Game(SecondGameSetup {
                has_the_other_rules: game.is_none(),
                game: game.cloned(),
                titles: titles.map(str::to_owned),
            }))
        };
        let mut own = Vec::new();
        if document.has_unsaved_edits() {
            own.push(choice(
                "The saved version".into(),
                "This game before your edits",
                version(Some(document.saved()), ["Edited", "Saved"]),
            ));
        }
        if kind == Kind::Battle {
            own.push(choice(
                "The other rule set".into(),
                other_rules(document.rules()).name(),
                version(None, ["", ""]),
            ));
        }
        if matches!(document.view_mode(), ViewMode::Beside(_)) {
            own.push(choice(
                "Nothing".into(),
                "Show this game alone",
                PickerTarget::Beside(None),
            ));
        }
        let mistakes = Mistake::of(kind)
            .map(|mistake| mistake_item(mistake, beside(SecondGame::Mistake(mistake))));
        let groups = vec![
            PickerGroup::new(Some("This game".into()), own),
            PickerGroup::new(Some("Examples".into()), examples_of(kind, examples::ALL)),
            PickerGroup::new(Some("Mistakes".into()), mistakes),
            PickerGroup::searched("The suite", examples_of(kind, suite::with_untested())),
        ];
        Self {
            is_for_a_second_game: true,
            ..Self::new(
                "Set beside this game".into(),
                Some(Input::default()),
                groups,
            )
        }
    }

    fn new(title: String, filter: Option<Input>, mut groups: Vec<PickerGroup>) -> Self {
        groups.insert(TYPED, PickerGroup::default());
        let mut picker = Self {
            title,
            filter,
            rows: Vec::new(),
            highlighted: 0,
            preview: None,
            is_for_a_second_game: false,
            has_files: false,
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
                PickerTarget::Origin(Origin::File(listing.short_folder.join(name))),
            )
        });
        let folders = listing.folders.iter().map(|name| {
            choice(
                named(name) + "/",
                "",
                PickerTarget::Folder(listing.folder.join(name)),
            )
        });
        let parent = listing
            .folder
            .parent()
            .map(|parent| choice("../".into(), "", PickerTarget::Folder(parent.into())));
        let group = PickerGroup::new(
            Some(format!("In {}", listing.folder.display())),
            files.chain(folders).chain(parent),
        );

        let has_changed_folder = std::mem::replace(&mut self.has_files, true);
        if has_changed_folder {
            self.groups.pop();
        }
        self.groups.push(group);
        if has_changed_folder {
            self.filter = Some(Input::default());
        }
        let highlighted = self.highlighted;
        self.apply_filter();
        let files_heading = self.rows.iter().rposition(|(_, choice)| choice.is_none());
        match files_heading {
            Some(heading) if has_changed_folder => self.highlight(heading, 1),
            _ => self.highlight(highlighted, 1),
        }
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

    pub fn row_count(&self) -> usize {
        self.rows.len()
    }

    pub fn row(&self, number: usize) -> Option<PickerRow<'_>> {
        let &(group, choice) = self.rows.get(number)?;
        let group = &self.groups[group];
        Some(match choice {
            Some(index) => PickerRow::Item(&group.choices[index]),
            None => PickerRow::Heading(group.heading.as_deref()?),
        })
    }

    pub fn chosen(&self) -> Option<&Rc<PickerItem>> {
        match self.row(self.highlighted)? {
            PickerRow::Item(choice) => Some(choice),
            PickerRow::Heading(_) => None,
        }
    }

    /// Highlights `row`. A heading cannot be highlighted, so from one it moves a row further in the
    /// direction of `step`.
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
        let path = (typed.starts_with('~') || typed.contains(is_separator)).then(|| {
            choice(
                typed.into(),
                "Open this file or folder",
                PickerTarget::Typed(typed.into()),
            )
        });
        self.groups[TYPED] = PickerGroup::new(Some("As typed".into()), path);

        let wanted = typed.to_lowercase();
        let wanted = Finder::new(&wanted);
        let mut first_by_name = None;
        self.rows.clear();
        // Show the user's files before the long built-in lists, although the files were added last.
        let mut groups: Vec<_> = self
            .groups
            .iter()
            .enumerate()
            .filter(|(_, group)| !group.is_only_searched || !typed.is_empty())
            .collect();
        groups.sort_by_key(|(_, group)| group.is_only_searched);
        for (number, group) in groups {
            let mut passing = group.matches(&wanted).peekable();
            if passing.peek().is_some() && group.heading.is_some() {
                self.rows.push((number, None));
            }
            for (index, begins_so) in passing {
                if first_by_name.is_none() && begins_so && number != TYPED {
                    first_by_name = Some(self.rows.len());
                }
                self.rows.push((number, Some(index)));
            }
        }
        self.highlight(first_by_name.unwrap_or(0), 1);
    }
}

/// The index of the group for a path as it was typed.
const TYPED: usize = 0;

fn examples_of(
    kind: Kind,
    examples: impl IntoIterator<Item = &'static Example>,
) -> impl Iterator<Item = PickerItem> {
    let of_kind = examples
        .into_iter()
        .filter(move |example| example.kind == kind);
    of_kind.map(|example| {
        choice(
            example.name.into(),
            example.description,
            PickerTarget::Origin(Origin::Example(example)),
        )
    })
}

fn mistake_item(mistake: Mistake, target: PickerTarget) -> PickerItem {
    choice(
        mistake.name().into(),
        &format!("{} {}", mistake.what(), mistake.rule()),
        target,
    )
}
