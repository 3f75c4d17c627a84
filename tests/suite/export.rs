use std::collections::HashSet;
use std::fs;

use crate::support::{Folder, RECEPTION, assert_has, case, scenario};

#[test]
fn a_scenario_is_written_tidily() {
    let folder = Folder::with(&[]);
    folder.run("export -e reception -o out.json", "").ok();
    assert_eq!(folder.read("out.json"), RECEPTION);
}

#[test]
fn nothing_is_replaced_without_force() {
    let folder = Folder::with(&[("out.json", "mine")]);
    folder
        .run("export -e sack -o out.json", "")
        .refused("out.json already exists; add --force");
    assert_eq!(folder.read("out.json"), "mine");
    folder.run("export -e sack -o out.json --force", "").ok();
    assert_has(&folder.read("out.json"), "Sack");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn replacing_a_file_keeps_its_permissions_and_any_link_to_it() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = Folder::with(&[("real.json", "")]);
    let real = folder.path().join("real.json");
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    symlink("real.json", folder.path().join("link.json")).unwrap();
    folder
        .run("export -e reception -o link.json --force", "")
        .ok();
    assert_eq!(
        (
            folder.read("real.json"),
            real.metadata().unwrap().permissions().mode() & 0o777
        ),
        (RECEPTION.into(), 0o640)
    );
}

#[test]
fn a_java_test_is_ascii_and_keeps_a_name_as_text() {
    let hostile = RECEPTION.replace("\"Reception\"", r#""é😀 \\u000a */ \"\n} class X {""#);
    let folder = Folder::with(&[("play.json", &hostile)]);
    folder
        .run(
            "export play.json -o Play3.java --package eecs285.proj2.me",
            "",
        )
        .ok();
    insta::assert_snapshot!(folder.read("Play3.java"));
    assert_eq!(
        scenario("T.java", folder.read("Play3.java")).players,
        scenario("play.json", RECEPTION).players
    );
}

#[test]
fn a_java_source_lends_its_package_unless_that_is_the_placeholder() {
    let placeholder = case("java/Variables.java");
    let folder = Folder::with(&[
        ("A.java", &placeholder.replace("<uniqname>", "me")),
        ("B.java", &placeholder),
    ]);
    folder.run("export A.java -o C.java", "").ok();
    assert!(
        folder
            .read("C.java")
            .starts_with("package eecs285.proj2.me;\n")
    );
    assert_has(
        &folder.run("export B.java -o D.java", "").err,
        "name one with --package",
    );
    assert!(folder.read("D.java").starts_with("public class D {"));
}

#[test]
fn what_does_not_suit_is_refused_and_writes_nothing() {
    let long = case("tefball/lone-quarterback.json").replace("\"speed\": 1", "\"speed\": 0.001");
    let folder = Folder::with(&[("long.json", &long)]);
    let refusals = [
        ("-e melee -o x.json", "a battle exports to .gif"),
        ("-e melee -o X.java", "a battle exports to .gif"),
        ("-e sack -o x.svg", "ends in .json, .java, .gif or .png"),
        ("-e sack -o my-play.java", "`my-play` cannot be its name"),
        ("-e sack -o PlayingField.java", "cannot be its name"),
        (
            "-e sack -o X.java --package a.int",
            "not a Java package name",
        ),
        ("-e sack -o x.json --package a", "--package is only for"),
        ("-e sack -o nowhere/x.json", "cannot write nowhere/x.json"),
        (
            "-e sack -o x.json --round 1",
            "only for an OUT that ends in .gif or .png",
        ),
        ("-e sack -o x.gif --round 1", "a GIF takes a range"),
        ("-e sack -o x.png --round 1..2", "a range is for a GIF"),
        ("-e sack -o x.gif --round 2..9", "there is no round 9"),
        ("-e sack -o x.gif --round 2..1", "to a later one"),
        ("-e sack -o x.png --round 1.9", "there is no move 1.9"),
        ("-e sack -o x-%d.png", "needs a lesson"),
        ("long.json -o x.gif", "the limit is 1,000"),
    ];
    for (arguments, cause) in refusals {
        folder
            .run(&format!("export {arguments}"), "")
            .refused(cause);
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_gif_keeps_its_pace_and_holds_on_the_result() {
    let delays = [
        ("-e sack --no-motion", vec![50, 50, 50, 300]),
        ("-e sack --speed 3 --no-motion", vec![33, 34, 33, 300]),
        ("-e sack --round 1..2 --no-motion", vec![50, 300]),
        ("-e sack --speed 8", vec![4, 4, 5, 4, 4, 4, 4, 4, 5, 300]),
        ("-e orcs-win --speed 100", vec![2, 2, 2, 300]),
    ];
    for (arguments, expected) in delays {
        let folder = Folder::with(&[]);
        folder.run(&format!("export {arguments} -o x.gif"), "").ok();
        let frames =
            gif::Decoder::new(fs::File::open(folder.path().join("x.gif")).unwrap()).unwrap();
        assert_eq!(
            frames
                .into_iter()
                .map(|frame| frame.unwrap().delay)
                .collect::<Vec<_>>(),
            expected
        );
    }
}

#[cfg(unix)]
#[test]
fn replacing_a_file_keeps_its_hard_links_and_its_group() {
    use std::os::unix::fs::{MetadataExt, chown};
    let folder = Folder::with(&[("linked.json", &"x".repeat(5000)), ("grouped.json", "")]);
    fs::hard_link(
        folder.path().join("linked.json"),
        folder.path().join("twin.json"),
    )
    .unwrap();
    let grouped = folder.path().join("grouped.json");
    // Root may give it any group, and others one that they are in.
    let own_groups = rustix::process::getgroups()
        .unwrap()
        .into_iter()
        .map(|group| group.as_raw());
    [4242]
        .into_iter()
        .chain(own_groups.rev())
        .any(|group| chown(&grouped, None, Some(group)).is_ok());
    let group = grouped.metadata().unwrap().gid();
    for name in ["linked", "grouped"] {
        folder
            .run(&format!("export -e reception -o {name}.json --force"), "")
            .ok();
    }
    assert_eq!(
        (folder.read("twin.json"), grouped.metadata().unwrap().gid()),
        (RECEPTION.into(), group)
    );
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3);
}

#[test]
fn a_gif_is_framed_on_the_ground_in_use() {
    let folder = Folder::with(&[(
        "vast.json",
        &RECEPTION
            .replace("16,", "1000,")
            .replace("12,\n", "1000,\n"),
    )]);
    folder.run("export vast.json -o x.gif", "").ok();
    let decoder = gif::Decoder::new(fs::File::open(folder.path().join("x.gif")).unwrap()).unwrap();
    assert_eq!((decoder.width(), decoder.height()), (720, 574));
}

#[test]
fn a_lesson_gives_a_still_for_each_caption_or_a_gif_that_pauses_at_each() {
    let folder = Folder::with(&[("slide-4.png", "mine")]);
    let stills = "export --lesson order-sack -o slide-%d.png";
    folder.run(stills, "").refused("slide-4.png already exists");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    folder.run(&format!("{stills} --force"), "").ok();
    let read = |number| fs::read(folder.path().join(format!("slide-{number}.png"))).ok();
    assert_eq!((0..9).filter_map(read).collect::<HashSet<_>>().len(), 4);

    folder.run("export --lesson order-sack -o all.gif", "").ok();
    let frames = gif::Decoder::new(fs::File::open(folder.path().join("all.gif")).unwrap()).unwrap();
    let pauses = frames
        .into_iter()
        .filter(|frame| frame.as_ref().unwrap().delay > 300);
    assert_eq!(pauses.count(), 5, "four captions and a question");
}

#[test]
fn a_picture_keeps_european_letters_apart_and_names_those_that_its_font_lacks() {
    let picture = |name: &str| {
        let folder = Folder::with(&[("play.json", &RECEPTION.replace("Reception", name))]);
        let warnings = folder.run("export play.json -o x.png", "").err;
        (fs::read(folder.path().join("x.png")).unwrap(), warnings)
    };
    let pictures = ["?", "’", "ł", "Ω", "Ж"].map(picture);
    assert!(pictures.iter().all(|(_, warnings)| warnings.is_empty()));
    assert_eq!(HashSet::from(pictures).len(), 5);
    assert_has(&picture("漢").1, "漢 (U+6F22)");
}
