use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::sync::Mutex;
use std::{env, thread};

use tefball::input::{self, Scenario, Setup};
use tefball::{Map, plain};
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_tefball");
pub const RECEPTION: &str = include_str!("../../assets/reception.json");

#[derive(Debug)]
pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            code: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }
}

impl Run {
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.code, 0, "{self:#?}");
        self.out
    }

    /// Exit 2 with nothing on standard output, and a message that has `cause`.
    #[track_caller]
    pub fn refused(&self, cause: &str) {
        assert_eq!((self.code, &*self.out), (2, ""), "{self:#?}");
        assert_has(&self.err, cause);
    }

    /// The exit code, and each of `parts` on standard output.
    #[track_caller]
    pub fn says(&self, code: i32, parts: &[&str]) {
        assert_eq!(self.code, code, "{}{}", self.out, self.err);
        for part in parts {
            assert_has(&self.out, part);
        }
    }
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "expected `{part}` in:\n{text}");
}

/// A scratch folder in which the program runs.
pub struct Folder(TempDir);

impl Folder {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(TempDir::new().unwrap());
        for (name, text) in files {
            folder.write(name, text);
        }
        folder
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.path().join(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path().join(name)).unwrap()
    }

    /// `arguments` are split at spaces.
    pub fn run(&self, arguments: &str, input: impl Into<Vec<u8>>) -> Run {
        let mut command = assert_cmd::Command::new(PROGRAM);
        command
            .current_dir(self.path())
            .args(arguments.split_terminator(' '))
            .env("XDG_DATA_HOME", self.path().join(".data"))
            .env("RUST_BACKTRACE", "1");
        command.write_stdin(input).output().unwrap().into()
    }

    /// Like `run`, with these environment variables and no input.
    pub fn run_with(&self, arguments: &str, variables: &[(&str, &str)]) -> Run {
        let mut command = Command::new(PROGRAM);
        command.args(arguments.split(' ')).current_dir(self.path());
        command
            .envs(variables.iter().copied())
            .output()
            .unwrap()
            .into()
    }

    /// Feeds the program `start`, and then `again` for as long as it reads.
    pub fn run_on_endless_input(&self, arguments: &str, start: &str, again: &str) -> Run {
        let mut command = Command::new(PROGRAM);
        command.current_dir(self.path()).args(arguments.split(' '));
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let (mut stdin, start, again) = (
            child.stdin.take().unwrap(),
            start.to_owned(),
            again.repeat(100),
        );
        thread::spawn(move || {
            let _ = stdin.write_all(start.as_bytes());
            while stdin.write_all(again.as_bytes()).is_ok() {}
        });
        child.wait_with_output().unwrap().into()
    }
}

pub fn run(arguments: &str, input: impl Into<Vec<u8>>) -> Run {
    Folder::with(&[]).run(arguments, input)
}

/// The first game of a file, or the message that refuses it.
pub fn load(name: &str, bytes: impl AsRef<[u8]>) -> Result<Setup, String> {
    let contents = input::load(name.as_ref(), bytes.as_ref());
    contents
        .and_then(|mut contents| contents.games.remove(0).setup)
        .map_err(|error| error.to_string())
}

#[track_caller]
pub fn scenario(name: &str, bytes: impl AsRef<[u8]>) -> Scenario {
    match load(name, bytes) {
        Ok(Setup::Play(scenario)) => scenario,
        other => panic!("{other:?}"),
    }
}

#[track_caller]
pub fn map(bytes: impl AsRef<[u8]>) -> Map {
    match load("map.txt", bytes) {
        Ok(Setup::Battle(map)) => map,
        other => panic!("{other:?}"),
    }
}

/// The plain text of a scenario, whether or not its line-up is valid.
pub fn plain_text(json: &str) -> String {
    let mut text = Vec::new();
    let _ = plain::write_play(
        &mut scenario("play.json", json).to_field().unwrap(),
        &mut text,
    );
    String::from_utf8(text).unwrap()
}

/// Without it, this says that the test is skipped. `.ci/run` sets `TEFBALL_SKIPS_NOTHING`, which forbids that.
pub fn has_program(name: &str) -> bool {
    static KNOWN: Mutex<BTreeMap<String, bool>> = Mutex::new(BTreeMap::new());
    let answers = || {
        // Java 8 knows only the short form.
        let option = if name.ends_with("javac") {
            "-version"
        } else {
            "--version"
        };
        Command::new(name)
            .arg(option)
            .output()
            .is_ok_and(|output| output.status.success())
    };
    let is_there = *KNOWN
        .lock()
        .unwrap()
        .entry(name.into())
        .or_insert_with(answers);
    assert!(
        is_there || env::var_os("TEFBALL_SKIPS_NOTHING").is_none(),
        "there is no {name}"
    );
    if !is_there {
        // Unlike `eprintln!`, this is not captured.
        let notice = format!(
            "skipped, for want of {name}: {}\n",
            thread::current().name().unwrap()
        );
        io::stderr().write_all(notice.as_bytes()).unwrap();
    }
    is_there
}

pub fn cases_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases")
}

pub fn case(name: &str) -> String {
    fs::read_to_string(cases_folder().join(name)).unwrap()
}

/// `text` in every encoding and with every line end that the decoder takes.
pub fn every_way_of_saving(text: &str) -> Vec<Vec<u8>> {
    let encodings = |text: String| {
        let marked = format!("\u{feff}{text}");
        [
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            encoding_rs::WINDOWS_1252.encode(&text).0.into_owned(),
            marked.into_bytes(),
            text.into_bytes(),
        ]
    };
    ["\n", "\r\n", "\r"]
        .into_iter()
        .flat_map(|end| encodings(text.replace('\n', end)))
        .collect()
}
