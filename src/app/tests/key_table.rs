use std::collections::HashSet;

use crate::app::keys::{self, Scope};
use crate::test_support::{TestApp, key};

#[test]
fn on_every_screen_each_key_is_bound_once_and_does_what_the_table_says() {
    let screens = ["", "e", "?", "o", "g", "e s", "e Tab Del q"];
    for (example, way_there) in ["reception", "melee"]
        .into_iter()
        .flat_map(|example| screens.map(|keys| (example, keys)))
    {
        let (scopes, mut seen) = (
            TestApp::example(example).press(way_there).app.scopes(),
            HashSet::new(),
        );
        for (names, command) in keys::bindings(&scopes).flat_map(|binding| binding.keys) {
            for name in names.split(' ') {
                assert!(seen.insert(name), "{name} is bound twice in {scopes:?}");
                assert_eq!(keys::command_for(key(name), &scopes), Some(*command));
            }
        }
    }
}

#[test]
fn the_manual_lists_the_real_keys() {
    let viewer = [
        TestApp::example("reception").app.scopes(),
        TestApp::example("melee").app.scopes(),
        vec![Scope::SecondGame, Scope::Differences],
    ]
    .concat();
    for scopes in [
        &viewer[..],
        &[Scope::Editor, Scope::PlayEditor, Scope::BattleEditor],
        &[Scope::LessonQuestion],
        &[Scope::Puzzle, Scope::PuzzleSetUp, Scope::SeveralFreeValues],
    ] {
        let rows = keys::bindings(scopes).map(|binding| {
            let names: Vec<_> = binding
                .label()
                .split(' ')
                .map(|name| {
                    if name == "/" {
                        name.into()
                    } else {
                        format!("`{name}`")
                    }
                })
                .collect();
            let game = match binding.scope {
                Scope::Play | Scope::PlayViewer | Scope::PlayEditor => "Tefball: ",
                Scope::Battle | Scope::BattleEditor => "battle: ",
                Scope::SecondGame | Scope::Differences => "beside another game: ",
                _ => "",
            };
            format!("| {} | {game}{} |\n", names.join(" "), binding.help)
        });
        let table = format!(
            "| Keys | Action |\n| --- | --- |\n{}\n",
            rows.collect::<String>()
        );
        assert!(
            concat!(
                include_str!("../../../docs/viewer.md"),
                include_str!("../../../docs/lessons.md"),
                include_str!("../../../docs/puzzles.md")
            )
            .contains(&table),
            "the manual should have:\n{table}"
        );
    }
}
