use std::collections::HashSet;

use crossterm::event::{Event, KeyEvent, KeyEventKind};

use super::{Rig, key};
use crate::keys::{self, Scope};

#[test]
fn on_every_screen_each_key_is_bound_once_and_does_what_the_table_says() {
    let screens = ["", "e", "?", "o", "g", "e s", "e Tab Del q"];
    for (example, way_there) in ["reception", "melee"]
        .into_iter()
        .flat_map(|example| screens.map(|keys| (example, keys)))
    {
        let (scopes, mut seen) = (
            Rig::example(example).press(way_there).app.scopes(),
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
fn the_release_of_a_key_does_nothing() {
    let mut rig = Rig::example("reception");
    rig.press(".").send(&Event::Key(KeyEvent {
        kind: KeyEventKind::Release,
        ..key(".")
    }));
    assert_eq!(rig.app.playback.position(), 1);
}

#[test]
fn the_manual_lists_the_real_keys() {
    let viewer = [
        Scope::Viewer,
        Scope::PlayViewer,
        Scope::BattleViewer,
        Scope::OutsideEditor,
        Scope::Commands,
    ];
    for scopes in [
        &viewer[..],
        &[Scope::Editor, Scope::PlayEditor, Scope::BattleEditor],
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
                Scope::PlayViewer | Scope::PlayEditor => "Tefball: ",
                Scope::BattleViewer | Scope::BattleEditor => "battle: ",
                _ => "",
            };
            format!("| {} | {game}{} |\n", names.join(" "), binding.help)
        });
        let table = format!(
            "| Keys | Action |\n| --- | --- |\n{}\n",
            rows.collect::<String>()
        );
        assert!(
            include_str!("../../../../docs/viewer.md").contains(&table),
            "docs/viewer.md should have:\n{table}"
        );
    }
}
