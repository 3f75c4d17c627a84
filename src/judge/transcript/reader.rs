//! Reading a transcript line by line into a trace. It serves both games; `field_rows` and
//! `grid_rows` recognise the lines of each.

use std::collections::VecDeque;

use super::line_shape::{Expected, LineShape, PartialFrame, PrintedRow, TextLine};
use super::{
    Frame, Line, MAX_MARKS, Mark, Stop, TextDifference, TextDifferenceKind, Trace, Transcript,
    announcement, field_rows, grid_rows, play_messages, write_frame,
};
use crate::game::Kind;
use crate::sim::{Cell, PlayingField};

/// Limits for endless output: how many bytes are read after the game should have ended, and how
/// many frames are read in all.
const MAX_EXTRA_BYTES: usize = 64 << 20;
const MAX_FRAMES: usize = PlayingField::MAX_ROUNDS + 2;
/// Output with this many frames too many and no ending is treated as endless. It stops only because
/// whoever saved it interrupted the program.
const SURELY_ENDLESS: usize = 100;
/// To bound memory, only this many lines of text are kept from the start of the output, and as many
/// from its end.
const KEPT_NOTES: usize = 1000;
const LONGEST_NOTE: usize = 1000;
const KEPT_STACK_FRAMES: usize = 20;
const MAX_ROWS: usize = 2 * PlayingField::MAX_SIDE + 4;

struct TraceReader<'a> {
    transcript: &'a mut Transcript,
    expected: Expected,
    trace: Trace,
    partial: PartialFrame,
    first_notes: Vec<TextLine>,
    last_notes: VecDeque<TextLine>,
    borders_in_a_row: usize,
    stack_frames_in_a_row: usize,
    marks: usize,
    /// How many bytes had been read at the point where the right game would have ended.
    bytes_at_the_end: usize,
    progress: play_messages::MessagesSeen,
}

/// Reads the output of one game from the transcript, and leaves any later games unread.
pub fn read(transcript: &mut Transcript, expected: Expected) -> Trace {
    let trace = Trace {
        is_blank: true,
        follows_other_plays: transcript.bytes_read > 0,
        ..Trace::default()
    };
    let mut reader = TraceReader {
        bytes_at_the_end: transcript.bytes_read,
        transcript,
        expected,
        trace,
        partial: PartialFrame::default(),
        first_notes: Vec::new(),
        last_notes: VecDeque::new(),
        borders_in_a_row: 0,
        stack_frames_in_a_row: 0,
        marks: 0,
        progress: play_messages::MessagesSeen::default(),
    };
    while let Some(line) = reader.transcript.next_line() {
        let shape = reader.shape_of(&line);
        if reader.opens_the_next_play(&shape, &line) {
            reader.transcript.put_back(line);
            break;
        }
        reader.take(shape, line);
        if reader.trace.asks_to_play_again {
            break;
        }
    }
    reader.finish()
}

impl TraceReader<'_> {
    fn shape_of(&self, line: &Line) -> LineShape {
        match self.expected.kind {
            Kind::Play => field_rows::shape(line, self.expected, &self.partial),
            Kind::Battle => grid_rows::shape(&line.without_colours()),
        }
    }

    fn opens_the_next_play(&self, shape: &LineShape, line: &Line) -> bool {
        if !self.expected.is_one_of_several {
            return false;
        }
        let is_complete = self.partial.frame.rows >= self.expected.rows;
        let frames = self.trace.frames.len() + usize::from(is_complete);
        match shape {
            LineShape::Header => self.progress.is_over(frames >= self.expected.frames.max(1)),
            LineShape::PrintedRow(_) => {
                self.partial.frame.rows == 0 && self.progress.is_over(false)
            }
            LineShape::Border | LineShape::Text => self
                .progress
                .is_ended_by(&line.without_colours(), frames > 0),
        }
    }

    fn take(&mut self, shape: LineShape, line: Line) {
        self.trace.is_blank &= line.text.trim().is_empty();
        match shape {
            LineShape::Header => {
                self.close();
                if line.text != write_frame::header(self.expected.columns) {
                    self.partial.text_difference = Some((
                        write_frame::header(self.expected.columns),
                        Some(line.clone()),
                    ));
                }
                self.partial.frame.line = line.number;
                self.partial.header = Some(line);
            }
            LineShape::PrintedRow(row) => self.take_row(row, line),
            LineShape::Border => {
                // Two border lines in a row are the bottom of one grid and the top of the next.
                self.borders_in_a_row += 1;
                if self.borders_in_a_row >= 2 {
                    self.close();
                }
                // A prompt that has no newline ends up on the same line as the next border.
                if line.text.contains(char::is_alphabetic) {
                    self.close_if_complete();
                    self.note(line);
                }
            }
            LineShape::Text => {
                let ends_a_play =
                    self.expected.kind == Kind::Play && self.progress.take(&line.without_colours());
                if ends_a_play {
                    self.close();
                }
                self.close_if_complete();
                self.trace.asks_to_play_again = self.expected.kind == Kind::Battle
                    && !self.trace.frames.is_empty()
                    && announcement::asks_to_play_again(&line);
                self.note(line);
            }
        }
    }

    fn take_row(&mut self, row: PrintedRow, line: Line) {
        let rows = self.partial.frame.rows;
        // Under a header, rows are collected until other text comes, so that a wrong size is seen.
        // Without a header, a frame ends at the expected number of rows.
        let is_full = rows
            >= if self.partial.header.is_some() {
                MAX_ROWS
            } else {
                self.expected.rows
            };
        let is_another_width = self.expected.kind == Kind::Battle
            && rows > 0
            && row.columns != self.partial.frame.columns;
        if is_full || is_another_width {
            self.close();
            self.partial.is_overflow = is_full && self.borders_in_a_row == 1;
        }
        self.borders_in_a_row = 0;

        let (partial, columns) = (&mut self.partial, self.expected.columns);
        let number = partial.frame.rows;
        if number == 0 && partial.header.is_none() {
            partial.frame.line = line.number;
            partial.text_difference = Some((write_frame::header(columns), None));
        }
        if number == 0 || partial.frame.columns == columns {
            partial.frame.columns = row.columns;
        }
        if !row.is_exact && partial.text_difference.is_none() {
            let exact = write_frame::field_row(number, row.columns, row.marks.iter().copied());
            partial.text_difference = (exact != line.text).then(|| (exact, Some(line.clone())));
        }
        let marks = row
            .marks
            .into_iter()
            .map(|(column, glyph)| Mark::new(Cell::new(column, number), glyph));
        partial
            .frame
            .marks
            .extend(marks.take(MAX_MARKS.saturating_sub(self.marks + partial.frame.marks.len())));
        partial.frame.rows += 1;
        partial.has_labels |= row.has_label;
        if partial.lines.len() < 2 {
            partial.lines.push(line);
        }
    }

    fn close_if_complete(&mut self) {
        let is_a_stray_row = self.partial.header.is_none() && !self.is_a_frame(&self.partial);
        if self.partial.frame.rows >= self.expected.rows
            || self.partial.is_overflow
            || is_a_stray_row
        {
            self.close();
        }
    }

    /// Whether the collected rows are enough to be a frame. A stray number or a title can look like
    /// a single row.
    fn is_a_frame(&self, partial: &PartialFrame) -> bool {
        let Frame {
            rows,
            columns,
            marks,
            ..
        } = &partial.frame;
        match self.expected.kind {
            Kind::Play => {
                *rows >= 2
                    || (*rows == 1
                        && (partial.header.is_some() || (partial.has_labels && !marks.is_empty())))
            }
            Kind::Battle => *rows >= 3 || (*rows >= 1 && *columns == self.expected.columns),
        }
    }

    fn close(&mut self) {
        let mut partial = std::mem::take(&mut self.partial);
        if !self.is_a_frame(&partial) {
            return partial
                .header
                .into_iter()
                .chain(partial.lines)
                .for_each(|line| self.note(line));
        }
        if let Some(last) = self.trace.frames.last_mut()
            && partial.is_overflow
            && partial.frame.rows <= 2
        {
            last.rows += partial.frame.rows;
            return;
        }
        let round = self.trace.frames.len();
        if let Some((expected, found)) = partial.text_difference
            && self.expected.kind == Kind::Play
        {
            self.trace.add_text_difference(TextDifference {
                kind: TextDifferenceKind::Field,
                round,
                expected: Some(expected),
                found,
            });
        }
        partial.frame.marks.shrink_to_fit();
        self.marks += partial.frame.marks.len();
        self.trace.frames.push(partial.frame);
        self.transcript.note_progress();
        if round < self.expected.frames {
            self.bytes_at_the_end = self.transcript.bytes_read;
        }
        let is_long_past = round > self.expected.frames
            && self.transcript.bytes_read - self.bytes_at_the_end > MAX_EXTRA_BYTES;
        if is_long_past || round >= MAX_FRAMES || self.marks >= MAX_MARKS {
            self.transcript.abandon();
        }
    }

    fn note(&mut self, mut line: Line) {
        self.stack_frames_in_a_row = if stack_frame(&line).is_some() {
            self.stack_frames_in_a_row + 1
        } else {
            0
        };
        if self.stack_frames_in_a_row > KEPT_STACK_FRAMES {
            return;
        }
        if line.text.len() > LONGEST_NOTE {
            line.text = line.text.chars().take(LONGEST_NOTE).collect();
        }
        let note = TextLine {
            line,
            frames_before: self.trace.frames.len(),
            reads_before: 0,
        };
        if self.first_notes.len() < KEPT_NOTES {
            return self.first_notes.push(note);
        }
        if self.last_notes.len() == KEPT_NOTES {
            self.last_notes.pop_front();
        }
        self.last_notes.push_back(note);
    }

    fn finish(mut self) -> Trace {
        // If the output stops in the middle of a frame, that frame is dropped instead of being
        // reported as the wrong size.
        let Frame { rows, columns, .. } = self.partial.frame;
        let is_broken_off = rows < self.expected.rows
            || (rows == self.expected.rows && columns < self.expected.columns);
        if !is_broken_off || self.partial.is_overflow || !self.could_break_off() {
            self.close();
        }
        let (mut trace, mut notes) = (self.trace, self.first_notes);
        notes.extend(self.last_notes);
        read_how_it_ends(notes, self.expected, &mut trace);
        if self.transcript.is_abandoned() {
            trace.stop = Stop::Endless;
        }
        trace
    }

    /// Whether a short last frame may have been cut off. It was not if the frame before it has the
    /// same size.
    fn could_break_off(&self) -> bool {
        self.trace
            .frames
            .last()
            .is_none_or(|last| last.size() != self.partial.frame.size())
    }
}

/// Sets the trace's crash or its announced ending, going by the lines of text outside the frames.
pub(super) fn read_how_it_ends(mut notes: Vec<TextLine>, expected: Expected, trace: &mut Trace) {
    let last_gap = notes.partition_point(|note| note.frames_before < trace.frames.len());
    if let Some((index, crash)) = crash_in(&notes[last_gap..])
        && !trace.asks_to_play_again
    {
        notes.truncate(last_gap + index);
        trace.stop = crash;
    }
    match expected.kind {
        Kind::Play => play_messages::read(&notes, expected.is_one_of_several, trace),
        Kind::Battle => announcement::read(&notes, trace),
    }
    let is_long_overdue =
        trace.frames.len() >= expected.frames + SURELY_ENDLESS && trace.ending().is_none();
    if is_long_overdue && trace.stop == Stop::EndOfOutput {
        trace.stop = Stop::Endless;
    }
}

fn stack_frame(line: &Line) -> Option<&str> {
    line.text
        .strip_prefix(char::is_whitespace)?
        .trim()
        .strip_prefix("at ")
        .filter(|frame| frame.ends_with(')'))
}

/// The first exception in what a program wrote to standard error.
pub fn crash_in_text(errors: &str) -> Option<Stop> {
    let note = |(text, number): (&str, usize)| TextLine {
        line: Line {
            number,
            text: text.to_owned(),
        },
        frames_before: 0,
        reads_before: 0,
    };
    crash_in(&errors.lines().zip(1..).map(note).collect::<Vec<_>>()).map(|(_, crash)| crash)
}

/// Finds the first Java exception in these lines, and returns the index of its line too.
fn crash_in(notes: &[TextLine]) -> Option<(usize, Stop)> {
    let start_of_exception = |text: &str| {
        let class = text.split([':', ' ']).next().unwrap_or_default();
        let names_one =
            class.contains('.') && (class.ends_with("Exception") || class.ends_with("Error"));
        let is_the_launchers = text.starts_with("Error: Could not find or load")
            || text.starts_with("Error: Main method");
        text.find("Exception in thread ")
            .or((names_one || is_the_launchers).then_some(0))
    };
    let (index, start) = notes
        .iter()
        .enumerate()
        .find_map(|(index, note)| Some((index, start_of_exception(&note.line.text)?)))?;
    // If the exception wraps another, report the innermost "Caused by", which is the real error.
    let cause = notes[index..]
        .iter()
        .rposition(|note| note.line.text.starts_with("Caused by: "))
        .map(|offset| index + offset);
    let (shown, start) = cause.map_or((index, start), |cause| (cause, "Caused by: ".len()));
    let Line { number, text } = &notes[shown].line;
    let frames = || {
        notes[shown..]
            .iter()
            .chain(&notes[index..shown])
            .filter_map(|note| stack_frame(&note.line))
    };
    let first_frame = frames()
        .find(|frame| is_student_code(frame))
        .or(frames().next())
        .map(str::to_owned);
    Some((
        index,
        Stop::Crash {
            exception: Line {
                number: *number,
                text: text[start..].to_owned(),
            },
            first_frame,
        },
    ))
}

/// Whether a frame of a Java stack, such as `World.march(World.java:12)`, is neither the library's nor ours.
pub fn is_student_code(frame: &str) -> bool {
    const OTHERS: [&str; 7] = [
        "java.",
        "javax.",
        "jdk.",
        "sun.",
        "tefball.PlayDriver",
        "tefball.Harness",
        "tefball.Watcher",
    ];
    !OTHERS.iter().any(|other| frame.starts_with(other))
}
