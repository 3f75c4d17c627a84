//! Writing a program with many edits in it, of which `Switch.java` turns on one at a time.

use std::collections::BTreeMap;
use std::ops::{Range, RangeInclusive};

use super::edit_list::{Edit, EditList, SiteKind};
use crate::judge::jdk::SourceFile;

pub const SWITCH: &str = "tefball.locate.Switch";

/// An edit's number, for `Switch.java` and in this type, is its index in the slice that the source was written from.
pub struct SwitchedSource {
    pub files: Vec<SourceFile>,
    /// Each edited copy of a site is on lines of its own, so that an error there is known to be that edit's.
    copies: Vec<Blame>,
    /// The whole of each site, once for each of its edits.
    sites: Vec<Blame>,
}

struct Blame {
    file: usize,
    lines: RangeInclusive<usize>,
    number: usize,
}

/// Of patches at the same place, an earlier variant is written first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Patch<'a> {
    LoopEnd,
    LoopStart,
    /// A site, and the numbers of its edits.
    Choice(usize, Vec<usize>),
    Plain(&'a str),
}

impl SwitchedSource {
    /// An edit with no site is always on, so it must be the only one.
    pub fn new(list: &EditList, edits: &[Edit]) -> Self {
        let mut source = Self {
            files: Vec::new(),
            copies: Vec::new(),
            sites: Vec::new(),
        };
        for (file, original) in list.sources.iter().enumerate() {
            let (mut text, mut done) = (CountedText::default(), 0);
            for (range, patch) in patches_of(list, edits, file) {
                // A loop in a lambda may be inside a site that has just been written.
                let Some(before) = original.text.get(done..range.start) else {
                    continue;
                };
                text.push(before);
                done = range.end;
                match patch {
                    Patch::LoopStart => text.push(&format!("{{ {SWITCH}.loop(); ")),
                    Patch::LoopEnd => text.push("}"),
                    Patch::Plain(new) => text.push(new),
                    Patch::Choice(site, numbers) => {
                        source.write_choice(&mut text, list, site, edits, &numbers)
                    }
                }
            }
            text.push(&original.text[done..]);
            source.files.push(SourceFile {
                file_name: original.file_name.clone(),
                shown_as: format!("file-{file}"),
                text: text
                    .text
                    .replace("System.exit(", &format!("{SWITCH}.exit(")),
            });
        }
        source
    }

    fn write_choice(
        &mut self,
        text: &mut CountedText,
        list: &EditList,
        site: usize,
        edits: &[Edit],
        numbers: &[usize],
    ) {
        let site = &list.sites[site];
        let (opening, cast) = match &site.kind {
            SiteKind::Statement => ("{".into(), ""),
            SiteKind::Value { cast } => ("(".into(), cast.as_str()),
            SiteKind::Update => (format!("{SWITCH}.ignore("), ""),
        };
        let is_a_statement = site.kind == SiteKind::Statement;
        let file = site.file;
        text.push("\n");
        let first_line = text.line();
        text.push(&opening);
        for &number in numbers {
            let copy = list.edited(&edits[number], site.range.clone());
            text.push("\n");
            let first_line = text.line();
            text.push(&if is_a_statement {
                format!("if ({SWITCH}.is({number})) {{ {copy} }} else")
            } else {
                format!("{SWITCH}.is({number}) ? {cast}({copy}) :")
            });
            self.copies.push(Blame {
                file,
                lines: first_line..=text.line(),
                number,
            });
        }
        let original = &list.sources[file].text[site.range.clone()];
        text.push(&if is_a_statement {
            format!("\n{{ {original} }} }}")
        } else {
            format!("\n({original}))")
        });
        let lines = first_line..=text.line();
        self.sites.extend(numbers.iter().map(|&number| Blame {
            file,
            lines: lines.clone(),
            number,
        }));
        text.push("\n");
    }

    /// The numbers of the edits that javac's errors point to. There are none if an edit breaks a line elsewhere, as a
    /// `break` may leave a method with no `return`.
    pub fn edits_blamed_by(&self, errors: &str) -> Vec<usize> {
        let place_of = |error: &str| -> Option<(usize, usize)> {
            let mut parts = error.strip_prefix("file-")?.split(':');
            Some((parts.next()?.parse().ok()?, parts.next()?.parse().ok()?))
        };
        let places: Vec<_> = errors.lines().filter_map(place_of).collect();
        let blamed_among = |blames: &[Blame]| -> Vec<usize> {
            let has_an_error = |blame: &&Blame| {
                places
                    .iter()
                    .any(|(file, line)| *file == blame.file && blame.lines.contains(line))
            };
            blames
                .iter()
                .filter(has_an_error)
                .map(|blame| blame.number)
                .collect()
        };
        let in_a_copy = blamed_among(&self.copies);
        if in_a_copy.is_empty() {
            blamed_among(&self.sites)
        } else {
            in_a_copy
        }
    }
}

/// The changes to one file, in the order of its text.
fn patches_of<'a>(
    list: &EditList,
    edits: &'a [Edit],
    file: usize,
) -> Vec<(Range<usize>, Patch<'a>)> {
    let mut patches = Vec::new();
    let mut numbers_by_site = BTreeMap::<usize, Vec<usize>>::new();
    for (number, edit) in edits
        .iter()
        .enumerate()
        .filter(|(_, edit)| edit.file == file)
    {
        match edit.site {
            Some(site) => numbers_by_site.entry(site).or_default().push(number),
            None => patches.push((edit.range.clone(), Patch::Plain(&edit.text))),
        }
    }
    // An edit at the edge of a loop's body may change what the body is, as the removal of a stray `;` does.
    let plain = patches.first().map(|(range, _)| range.start..=range.end);
    let is_touched = |at: usize| plain.as_ref().is_some_and(|range| range.contains(&at));
    for (_, body) in list.loops.iter().filter(|(own, _)| *own == file) {
        if !is_touched(body.start) && !is_touched(body.end) {
            patches.push((body.start..body.start, Patch::LoopStart));
            patches.push((body.end..body.end, Patch::LoopEnd));
        }
    }
    for (site, numbers) in numbers_by_site {
        patches.push((list.sites[site].range.clone(), Patch::Choice(site, numbers)));
    }
    patches.sort_by(|(one, patch), (other, other_patch)| {
        (one.start, one.end, patch).cmp(&(other.start, other.end, other_patch))
    });
    patches
}

#[derive(Default)]
struct CountedText {
    text: String,
    line_breaks: usize,
}

impl CountedText {
    fn push(&mut self, more: &str) {
        self.text += more;
        self.line_breaks += more.matches('\n').count();
    }

    /// The number of the line that is being written, as javac counts.
    fn line(&self) -> usize {
        self.line_breaks + 1
    }
}

#[cfg(test)]
mod tests {
    use super::super::edit_list::tests::example;
    use super::*;

    fn text_of(source: &SwitchedSource) -> String {
        source.files[0].text.replace(SWITCH, "S")
    }

    #[test]
    fn each_site_becomes_a_choice_and_each_loop_is_counted() {
        let list = example();
        let source = SwitchedSource::new(&list, &list.edits[..3]);
        let expected = "// é
while (
(
S.is(0) ? (boolean)(a <= 3) :
(a < 3))
) { S.loop(); {
{
if (S.is(2)) {  } else
{ a++; } }

{
if (S.is(1)) {  break; } else
{  } }
}}
";
        assert_eq!(text_of(&source), expected);
    }

    #[test]
    fn an_edit_with_no_site_is_simply_made() {
        let list = example();
        let source = SwitchedSource::new(&list, &list.edits[3..]);
        assert_eq!(text_of(&source), "// é\nif (a < 3) { S.loop(); {a++;}}\n");
    }

    #[test]
    fn an_error_is_blamed_on_its_copy_or_else_on_its_site() {
        let list = example();
        let source = SwitchedSource::new(&list, &list.edits[..3]);
        assert_eq!(
            source.edits_blamed_by("file-0:4: error: bad\nfile-0:11: error: unreachable"),
            [0]
        );
        assert_eq!(source.edits_blamed_by("file-0:11: error: unreachable"), [1]);
        assert!(
            source
                .edits_blamed_by("file-0:14: error: missing return")
                .is_empty()
        );
    }
}
