//! Small functions whose cases are hard to reach through the program.

use tefball::internals::export::gif::encoder::changes;
use tefball::internals::export::picture::{Picture, UNCHANGED};
use tefball::internals::text::{coordinate, shell_word_for};

#[test]
fn a_coordinate_reads_as_being_in_its_own_cell() {
    let shown = [4.4994, 4.5, 4.996, 0.0].map(|value| coordinate(value, 2));
    assert_eq!(shown, ["4.49", "4.50", "5.00", "0.00"]);
}

#[test]
fn a_word_is_quoted_as_each_shell_needs() {
    assert_eq!(shell_word_for("it's $x.json", false), r"'it'\''s $x.json'");
    assert_eq!(shell_word_for(r"C:\plays\a.json", true), r"C:\plays\a.json");
    assert_eq!(
        shell_word_for("a & %b%.json", true),
        r#""a & "^%"b"^%".json""#
    );
}

#[test]
fn a_frame_has_only_what_changed() {
    let picture = |pixels: [u8; 12]| Picture {
        width: 4,
        pixels: pixels.into(),
    };
    let (before, after) = (
        picture([1; 12]),
        picture([1, 1, 1, 1, 1, 2, 1, 1, 1, 1, 1, 3]),
    );
    let frame = changes(&after, Some(&before)).unwrap();
    assert_eq!(
        (frame.left, frame.top, frame.width, frame.height),
        (1, 1, 3, 2)
    );
    assert_eq!(
        *frame.buffer,
        [2, UNCHANGED, UNCHANGED, UNCHANGED, UNCHANGED, 3]
    );
    assert_eq!(*changes(&after, None).unwrap().buffer, after.pixels);
    assert!(changes(&after, Some(&after)).is_none());
}

#[cfg(unix)]
#[test]
fn only_a_lack_of_fsync_is_forgiven() {
    use rustix::io::Errno;
    use tefball::internals::files::save::unless_unsupported;
    let is_forgiven = |errno: Errno| unless_unsupported(Err(errno.into())).is_ok();
    assert_eq!(
        [Errno::INVAL, Errno::NOTSUP, Errno::NOSYS, Errno::NOTTY].map(is_forgiven),
        [true; 4]
    );
    assert_eq!(
        [Errno::IO, Errno::NOSPC, Errno::DQUOT].map(is_forgiven),
        [false; 3]
    );
}
