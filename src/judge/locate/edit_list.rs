//! The edits that could be made to a program. They are found by the Java in the folder `java`, which has javac's
//! knowledge of the types.

use std::collections::HashSet;
use std::ops::Range;

use crate::cancel::Cancel;
use crate::judge::jdk::{Jdk, JdkError, SourceFile};

macro_rules! java_files {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("java/", $name)))),*] };
}

const TOOLS: [(&str, &str); 16] = java_files![
    "CallEdits.java",
    "ConditionEdits.java",
    "EditFinder.java",
    "EditList.java",
    "FileScanner.java",
    "LiteralEdits.java",
    "Mirror.java",
    "MissingStatements.java",
    "OperatorEdits.java",
    "Place.java",
    "Program.java",
    "Scope.java",
    "Source.java",
    "StatementEdits.java",
    "Switch.java",
    "ValueEdits.java"
];

/// Every range is in bytes of the file's text, and every `file` is an index into `sources`.
pub struct EditList {
    pub sources: Vec<SourceFile>,
    pub sites: Vec<Site>,
    /// The body of each loop, with its file.
    pub loops: Vec<(usize, Range<usize>)>,
    /// The cheapest come first.
    pub edits: Vec<Edit>,
}

pub struct Site {
    pub file: usize,
    /// It is empty for a place between two statements.
    pub range: Range<usize>,
    pub kind: SiteKind,
    /// Whether it runs when its class is loaded, and not in each game.
    pub runs_once: bool,
}

#[derive(PartialEq)]
pub enum SiteKind {
    Statement,
    /// An expression. One of a primitive type has a cast such as `(int)`, which keeps a choice among values to that type.
    Value {
        cast: String,
    },
    /// An expression that stands as a statement in the header of a `for`.
    Update,
}

#[derive(Clone)]
pub struct Edit {
    pub file: usize,
    /// It counts from 1.
    pub line: usize,
    pub range: Range<usize>,
    pub text: String,
    /// From 0, for the undoing of a very common slip, to about 10.
    pub cost: u8,
    /// An index into `sites`. An edit that is in no site must be compiled alone.
    pub site: Option<usize>,
}

impl Edit {
    pub fn adds_a_statement(&self) -> bool {
        self.range.is_empty() && self.text.ends_with(';')
    }
}

impl EditList {
    pub fn of(jdk: &Jdk, sources: Vec<SourceFile>, cancel: Cancel<'_>) -> Result<Self, JdkError> {
        jdk.add_tools(&TOOLS, cancel)?;
        let answer = jdk.run_tool("tefball.locate.EditFinder", &sources, cancel)?;
        Self::parse(sources, &answer)
            .ok_or_else(|| JdkError::Machine("the list of edits is damaged".into()))
    }

    /// Reads what `EditList.java` writes: for each file the line `file`, then its sites and loops, then its edits.
    pub(super) fn parse(sources: Vec<SourceFile>, answer: &str) -> Option<Self> {
        let mut list = Self {
            sources,
            sites: Vec::new(),
            loops: Vec::new(),
            edits: Vec::new(),
        };
        let (mut files_begun, mut line_ends) = (0, Vec::new());
        for entry in answer.lines() {
            if entry == "file" {
                line_ends =
                    memchr::memchr_iter(b'\n', list.sources.get(files_begun)?.text.as_bytes())
                        .collect();
                files_begun += 1;
                continue;
            }
            let file = files_begun.checked_sub(1)?;
            let mut words = entry.splitn(5, '\t');
            let kind = words.next()?;
            let range = words.next()?.parse().ok()?..words.next()?.parse().ok()?;
            list.sources[file].text.get(range.clone())?;
            match kind {
                "loop" => list.loops.push((file, range)),
                "edit" => {
                    let (cost, text) = (words.next()?.parse().ok()?, words.next()?.to_owned());
                    let line = 1 + line_ends.partition_point(|&end| end < range.start);
                    let edit = Edit {
                        file,
                        line,
                        range,
                        text,
                        cost,
                        site: None,
                    };
                    list.edits.push(Edit {
                        site: list.site_around(&edit),
                        ..edit
                    });
                }
                _ => {
                    let runs_once = words.next()?.parse().ok()?;
                    let kind = match kind {
                        "statement" => SiteKind::Statement,
                        "update" => SiteKind::Update,
                        _ => SiteKind::Value {
                            cast: words.next()?.into(),
                        },
                    };
                    list.sites.push(Site {
                        file,
                        range,
                        kind,
                        runs_once,
                    });
                }
            }
        }
        list.drop_repeats();
        Some(list)
    }

    /// A place between statements may touch the statements around it. It takes only an edit that adds a whole one.
    fn site_around(&self, edit: &Edit) -> Option<usize> {
        let holds_it = |site: &Site| {
            site.file == edit.file
                && site.range.start <= edit.range.start
                && edit.range.end <= site.range.end
        };
        (0..self.sites.len())
            .filter(|&index| holds_it(&self.sites[index]))
            .min_by_key(|&index| self.sites[index].range.is_empty() != edit.adds_a_statement())
    }

    /// The first site that starts in the edit's line.
    pub fn site_in_the_line_of(&self, edit: &Edit) -> Option<usize> {
        let line = self.line_around(edit);
        self.sites
            .iter()
            .position(|site| site.file == edit.file && line.contains(&site.range.start))
    }

    /// Of the edits that give the same line, it keeps the cheapest.
    fn drop_repeats(&mut self) {
        let mut edits = std::mem::take(&mut self.edits);
        edits.sort_by_key(|edit| edit.cost);
        let mut seen = HashSet::new();
        edits.retain(|edit| seen.insert((edit.file, edit.line, self.lines_of(edit).1)));
        self.edits = edits;
    }

    /// The text in `range`, which must hold the edit, as it is after the edit.
    pub fn edited(&self, edit: &Edit, range: Range<usize>) -> String {
        let text = &self.sources[edit.file].text;
        [
            &text[range.start..edit.range.start],
            &edit.text,
            &text[edit.range.end..range.end],
        ]
        .concat()
    }

    pub fn edited_file(&self, edit: &Edit) -> String {
        self.edited(edit, 0..self.sources[edit.file].text.len())
    }

    pub fn flips_a_boolean(&self, edit: &Edit) -> bool {
        let (old, new) = (
            &self.sources[edit.file].text[edit.range.clone()],
            edit.text.as_str(),
        );
        let is_the_opposite = |one: &str, other: &str| {
            (one, other) == ("true", "false") || one.strip_prefix('!') == Some(other)
        };
        is_the_opposite(old, new) || is_the_opposite(new, old)
    }

    /// The edit's line as it is, and as it would be.
    pub fn lines_of(&self, edit: &Edit) -> (&str, String) {
        let line = self.line_around(edit);
        (
            &self.sources[edit.file].text[line.clone()],
            self.edited(edit, line),
        )
    }

    fn line_around(&self, edit: &Edit) -> Range<usize> {
        let text = &self.sources[edit.file].text;
        let start = text[..edit.range.start]
            .rfind('\n')
            .map_or(0, |end| end + 1);
        start
            ..text[edit.range.end..]
                .find('\n')
                .map_or(text.len(), |length| edit.range.end + length)
    }

    /// An edit that changes nothing. It shows whether its site can be switched, and when the site is run.
    pub fn empty_edit_at(&self, site: usize) -> Edit {
        let Site { file, range, .. } = &self.sites[site];
        Edit {
            file: *file,
            line: 0,
            range: range.start..range.start,
            text: String::new(),
            cost: 0,
            site: Some(site),
        }
    }
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;

    /// A program with a loop, its condition, a statement, and the place after that statement.
    pub fn example() -> EditList {
        let text = "// é\nwhile (a < 3) {a++;}\n";
        let answer = "file\nvalue\t13\t18\tfalse\t(boolean)\nloop\t20\t26\nstatement\t21\t25\tfalse\t\nstatement\t25\t25\tfalse\t\n\
            edit\t13\t18\t3\ta <= 3\nedit\t15\t16\t1\t<=\nedit\t25\t25\t2\t break;\nedit\t21\t25\t3\t\nedit\t6\t11\t4\tif\n";
        EditList::parse(vec![SourceFile::new("A.java", text)], answer).unwrap()
    }

    #[test]
    fn each_edit_gets_its_line_and_its_site_and_a_repeat_is_dropped() {
        let list = example();
        let read: Vec<_> = list
            .edits
            .iter()
            .map(|edit| (edit.line, edit.cost, edit.site, list.lines_of(edit).1))
            .collect();
        assert_eq!(
            read,
            [
                (2, 1, Some(0), "while (a <= 3) {a++;}".into()),
                (2, 2, Some(2), "while (a < 3) {a++; break;}".into()),
                (2, 3, Some(1), "while (a < 3) {}".into()),
                (2, 4, None, "if (a < 3) {a++;}".into()),
            ]
        );
    }

    #[test]
    fn a_range_that_splits_a_letter_is_refused() {
        let sources = vec![SourceFile::new("A.java", "é")];
        assert!(EditList::parse(sources, "file\nedit\t0\t1\t1\tx\n").is_none());
    }
}
