//! Which game a folder of Java plays, and which of its files are the solution.

use std::path::{Path, PathBuf};

use crate::game::Kind;
use crate::judge::jdk::{JavaFile, JavaProgram, java_files};

/// Of several classes with a `main`, one whose name has the earliest of these starts the battle.
const USUAL_MAINS: [&str; 6] = ["simulat", "driver", "main", "start", "game", "battle"];

pub struct Solution {
    pub program: JavaProgram,
    /// The paths from the folder to its `PlayTefball*.java`.
    pub own_tests: Vec<PathBuf>,
}

impl Solution {
    pub fn find(folder: &Path) -> Result<Self, String> {
        let stem = |path: &Path| {
            path.file_stem()
                .unwrap_or_default()
                .to_string_lossy()
                .into_owned()
        };
        let (mut files, mut own_tests) = (Vec::new(), Vec::new());
        for path in java_files(folder)? {
            let file = JavaFile::read(&folder.join(&path)).ok_or_else(|| {
                format!("{}: cannot read it, or it is over 1 MiB", path.display())
            })?;
            if stem(&path).starts_with("PlayTefball") && !file.declares("PlayingField") {
                own_tests.push(path);
            // Neither would compile here, and the game needs neither.
            } else if stem(&path) != "module-info"
                && !file.imports().any(|import| import.contains("junit"))
            {
                files.push((path, file));
            }
        }

        let fields: Vec<&(PathBuf, JavaFile)> = files
            .iter()
            .filter(|(_, file)| file.declares("PlayingField"))
            .collect();
        let (kind, class) = match fields[..] {
            [(_, file)] => (Kind::Play, file.qualified("PlayingField")),
            [(first, _), (second, _), ..] => {
                return Err(format!(
                    "it has several solutions, {} and {}; name each one's folder",
                    first.display(),
                    second.display()
                ));
            }
            [] => {
                let mains = files
                    .iter()
                    .filter_map(|(path, file)| Some((file, file.main_class(&stem(path))?)));
                let rank = |class: &str| {
                    let class = class.to_lowercase();
                    (
                        class.contains("test"),
                        USUAL_MAINS
                            .iter()
                            .position(|usual| class.contains(usual))
                            .unwrap_or(USUAL_MAINS.len()),
                    )
                };
                let is_a_battle = files.iter().any(|(_, file)| file.is_about_the_battle);
                let (Some((file, class)), true) =
                    (mains.min_by_key(|(_, class)| rank(class)), is_a_battle)
                else {
                    return Err("no solution was found: expected a class PlayingField, or a `main` in a program about orcs and elves".into());
                };
                (Kind::Battle, file.qualified(&class))
            }
        };
        if kind == Kind::Battle {
            own_tests.clear();
        }
        let sources = files.into_iter().map(|(path, _)| path).collect();
        Ok(Self {
            program: JavaProgram {
                kind,
                folder: folder.to_owned(),
                sources,
                class,
            },
            own_tests,
        })
    }
}
