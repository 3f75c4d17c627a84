use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};

use super::Rig;
use crate::app::{Action, Effect, State, Throws};
use crate::keys::Command;

#[test]
fn every_screen_draws_at_every_size_and_shows_the_round() {
    let screens = [
        "G Tab t m d",
        ". Tab",
        "?",
        "o",
        "g",
        "e Tab m",
        "e s x Enter",
        "e Tab Del q",
        "e u",
    ];
    let sizes = (0..34).flat_map(|width| (0..13).map(move |height| (width, height)));
    let sizes: Vec<_> = sizes
        .chain([
            (59, 9),
            (60, 9),
            (61, 30),
            (80, 24),
            (300, 2),
            (2, 100),
            (250, 80),
        ])
        .collect();
    for example in ["reception", "melee"] {
        for way_there in screens {
            let mut rig = Rig::example(example);
            rig.press(way_there);
            let counter = format!("/{}", rig.app.timeline().rounds());
            for &(width, height) in &sizes {
                rig.window = Rect::new(0, 0, width, height);
                assert!(
                    rig.text().contains(&counter) || width < 10 || height == 0,
                    "{example} {way_there} {width}x{height}"
                );
            }
        }
    }
}

/// As WCAG defines it, for the fixed part of the 256-colour palette.
fn luminance([red, green, blue]: [u8; 3]) -> f64 {
    let linear = |value: u8| {
        if value <= 10 {
            f64::from(value) / 3294.6
        } else {
            ((f64::from(value) / 255.0 + 0.055) / 1.055).powf(2.4)
        }
    };
    0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue)
}

#[test]
fn every_colour_reads_on_black_white_and_both_solarized_backgrounds() {
    for way_there in ["l l l l l Tab t m", "e Tab Del", "?"] {
        for cell in Rig::example("reception").press(way_there).draw().content {
            assert_eq!(cell.bg, Color::Reset);
            let rgb = match cell.fg {
                Color::Reset => continue,
                Color::Indexed(grey @ 232..) => [8 + 10 * (grey - 232); 3],
                Color::Indexed(index @ 16..) => [36, 6, 1].map(|place| {
                    [0, 95, 135, 175, 215, 255][usize::from((index - 16) / place % 6)]
                }),
                other => panic!("{other} depends on the terminal"),
            };
            for background in [[0, 0, 0], [255, 255, 255], [0, 43, 54], [253, 246, 227]] {
                let (ink, paper) = (luminance(rgb) + 0.05, luminance(background) + 0.05);
                assert!(
                    ink.max(paper) / ink.min(paper) >= 3.0,
                    "{} on {background:?}",
                    cell.fg
                );
            }
        }
    }
}

#[test]
fn each_glyph_is_bold_in_a_colour_of_its_own() {
    for (example, glyphs) in [("reception", "QRDB"), ("melee", "OE")] {
        let buffer = Rig::example(example).press("l l l l l").draw();
        let on_field = |glyph: char| {
            Rect::new(0, 2, 40, 14)
                .positions()
                .map(|at| &buffer[at])
                .find(|cell| cell.symbol().starts_with(glyph))
                .unwrap()
        };
        assert!(
            glyphs
                .chars()
                .all(|glyph| on_field(glyph).modifier.contains(Modifier::BOLD))
        );
        assert_eq!(
            glyphs
                .chars()
                .map(|glyph| on_field(glyph).fg)
                .collect::<std::collections::HashSet<_>>()
                .len(),
            glyphs.len()
        );
    }
}

#[test]
fn trails_and_the_throw_map_neither_hide_nor_add_a_letter() {
    let letters = |rig: &Rig| {
        let buffer = rig.draw();
        let field = Rect::new(0, 2, 40, 14)
            .positions()
            .map(|at| (at, buffer[at].symbol().to_owned()));
        field
            .filter(|(_, symbol)| symbol.starts_with(char::is_alphabetic))
            .collect::<Vec<_>>()
    };
    for example in ["interception", "melee"] {
        let mut rig = Rig::example(example);
        for _ in 0..9 {
            let (bare, text) = (letters(&rig), rig.text());
            assert_eq!(letters(rig.press("t m")), bare);
            assert_ne!(rig.text(), text);
            rig.press("t m l");
        }
    }
}

#[test]
fn the_inspector_is_whole_at_80_by_24_even_with_every_digit() {
    assert!(
        Rig::example("eleven-a-side")
            .press("m x g 2 0 Enter Shift-Tab Shift-Tab")
            .text()
            .contains("cell        (3")
    );
}

#[test]
fn a_compact_grid_shows_wounds_by_shape() {
    let mut rig = Rig::example("melee");
    rig.window = Rect::new(0, 0, 70, 18);
    assert!(rig.press("l").text().contains("O▃") && !rig.text().contains('┼'));
}

#[test]
fn autoplay_keeps_its_pace_by_skipping_rounds() {
    let mut rig = Rig::example("eleven-a-side");
    rig.press("Space");
    let rounds = [300, 300, 10_000, 60_000].map(|millis| {
        rig.act(Action::Tick(Duration::from_millis(millis)));
        rig.app
            .timeline()
            .rounds_played(rig.app.playback.position())
    });
    assert_eq!(
        (rounds, rig.app.playback.state(rig.app.timeline())),
        ([0, 1, 21, 39], State::Finished)
    );
    rig.press("Space");
    assert_eq!(
        (
            rig.app.playback.position(),
            rig.app.playback.state(rig.app.timeline())
        ),
        (0, State::Playing)
    );
    assert_eq!(rig.press(".").app.playback.time_to_next_round(), None);
}

#[test]
fn a_throw_map_for_a_game_that_has_since_been_edited_is_dropped() {
    let mut rig = Rig::example("reception");
    let effects = rig
        .press("e Tab")
        .app
        .update(Action::Command(Command::ToggleThrowMap, Default::default()));
    let [Effect::MapThrows(stale, _)] = effects[..] else {
        panic!("{effects:?}")
    };
    rig.press("+")
        .act(Action::ThrowsMapped(stale, Err("stale".into())));
    assert!(matches!(rig.app.throws, Throws::Shown(_)));
}
