use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::style::Color;

use crate::app::{Action, PlaybackState};
use crate::scene::{Team, palette};
use crate::test_support::{FULL, THEMES, TestApp};
use crate::ui::Theme;
use crate::ui::capabilities::{Capabilities, Charset, Colours};

const SCREENS: [&str; 11] = [
    "",
    "G Tab m d f",
    "l l . Tab z",
    "?",
    "? PgDn",
    "o",
    "g",
    "e Tab m",
    "e s x Enter",
    "e Tab Del q",
    "e u",
];

fn every_screen() -> impl Iterator<Item = TestApp> {
    ["reception", "melee"].into_iter().flat_map(|example| {
        SCREENS.map(|keys| {
            let mut viewer = TestApp::example(example);
            viewer.press(keys);
            viewer
        })
    })
}

#[test]
fn every_screen_draws_at_every_size_and_shows_the_round() {
    let sizes = (0..34).flat_map(|width| (0..13).map(move |height| (width, height)));
    let sizes: Vec<_> = sizes
        .chain([
            (51, 9),
            (52, 9),
            (61, 30),
            (80, 24),
            (300, 2),
            (300, 9),
            (2, 100),
            (24, 100),
            (250, 80),
        ])
        .collect();
    for mut viewer in every_screen() {
        let counter = format!("/{}", viewer.app.timeline().rounds());
        for &(width, height) in &sizes {
            viewer.window = Rect::new(0, 0, width, height);
            assert!(
                viewer.text().replace('\n', "").contains(&counter) || width < 10 || height == 0,
                "{}",
                viewer.text()
            );
        }
    }
}

#[test]
fn each_terminal_gets_only_what_it_can_show() {
    for mut viewer in every_screen() {
        for theme in THEMES {
            viewer.theme = Theme {
                charset: Charset::Unicode,
                ..theme
            };
            let question_marks = viewer.text().matches('?').count();
            viewer.theme = theme;
            let text = viewer.text();
            assert_eq!(
                text.matches('?').count(),
                question_marks,
                "a stand-in is missing:\n{text}"
            );
            match theme.charset {
                Charset::Ascii => assert!(text.is_ascii()),
                Charset::Console => assert!(
                    text.chars()
                        .all(|c| c <= 'ÿ' || "─│┌┐└┘├┤┬┴┼═║█▒░←→↑↓▲▼►■•♦".contains(c)),
                    "{text}"
                ),
                Charset::Unicode => {}
            }
            for colour in viewer
                .draw()
                .content
                .iter()
                .flat_map(|cell| [cell.fg, cell.bg])
            {
                let needs = match colour {
                    Color::Reset => Colours::None,
                    Color::Rgb(..) => Colours::Full,
                    Color::Indexed(_) => Colours::Indexed,
                    _ => Colours::Sixteen,
                };
                assert!(needs <= theme.colours);
            }
        }
    }
}

#[test]
fn the_environment_says_what_the_terminal_can_show() {
    let terminals = [
        (
            "COLORTERM=truecolor LANG=en_CA.UTF-8",
            Colours::Full,
            Charset::Unicode,
        ),
        ("WT_SESSION=1", Colours::Full, Charset::Unicode),
        (
            "COLORTERM=truecolor STY=1.pts-0",
            Colours::Indexed,
            Charset::Unicode,
        ),
        (
            "TERM=xterm-256color LC_ALL= LANG=C.utf8",
            Colours::Indexed,
            Charset::Unicode,
        ),
        ("TERM=linux", Colours::Sixteen, Charset::Console),
        (
            "COLORTERM=24bit NO_COLOR=1",
            Colours::None,
            Charset::Unicode,
        ),
        ("CLICOLOR=0", Colours::None, Charset::Unicode),
        (
            "LC_ALL=C LANG=en_CA.UTF-8",
            Colours::Indexed,
            Charset::Ascii,
        ),
    ];
    for (variables, colours, charset) in terminals {
        let variable = |name: &str| {
            variables
                .split(' ')
                .find_map(|pair| Some(pair.strip_prefix(name)?.strip_prefix('=')?.to_owned()))
        };
        assert_eq!(
            Capabilities::of(variable),
            Capabilities { colours, charset },
            "{variables}"
        );
    }
}

/// Follows the definition in the Web Content Accessibility Guidelines (WCAG).
fn luminance(rgb: [u8; 3]) -> f64 {
    let [red, green, blue] = rgb.map(|value| match f64::from(value) / 255.0 {
        low @ ..0.04045 => low / 12.92,
        high => ((high + 0.055) / 1.055).powf(2.4),
    });
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

#[test]
fn every_colour_of_the_panels_reads_on_black_white_and_both_solarized_backgrounds() {
    for cell in every_screen()
        .flat_map(|viewer| viewer.draw().content)
        .filter(|cell| cell.bg == Color::Reset)
    {
        let rgb = match cell.fg {
            Color::Reset => continue,
            Color::Indexed(grey @ 232..) => [8 + 10 * (grey - 232); 3],
            Color::Indexed(index @ 16..) => [36, 6, 1]
                .map(|place| [0, 95, 135, 175, 215, 255][usize::from((index - 16) / place % 6)]),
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

#[test]
fn the_ending_is_a_banner_in_the_colour_of_who_won_with_its_reason() {
    let endings = [
        (
            "interception",
            "Game ends with: INTERCEPTION",
            Some(Team::Defender),
            "D3 had been in that cell for 5 rounds. R2 was 1.6 cells away.",
        ),
        (
            "sack",
            "Game ends with: SACK",
            Some(Team::Defender),
            "Q0 would have thrown in its next turn.",
        ),
        (
            "incompletion",
            "Game ends with: INCOMPLETION",
            None,
            "No one was in its cell.",
        ),
        (
            "melee",
            "The orcs win.",
            Some(Team::Orcs),
            "knocked out the last enemy",
        ),
        (
            "ceasefire",
            "Ceasefire: no attacks for 10 turns.",
            None,
            "never met.",
        ),
    ];
    for (example, result, winner, reason) in endings {
        let mut viewer = TestApp::example(example);
        viewer.press("G").see(result).window = Rect::new(0, 0, 140, 35);
        let at = viewer.see(reason).find(result);
        assert_eq!(
            viewer.draw()[at].bg,
            FULL.paint(winner.map_or(palette::NEUTRAL, palette::team))
        );
    }
}

#[test]
fn a_click_on_the_log_selects_whom_it_is_about_and_f_filters_it() {
    let mut viewer = TestApp::example("reception");
    viewer.window = Rect::new(0, 0, 120, 35);
    let (headings, line) = (
        ["PLAYERS", "LOG"].map(|heading| viewer.find(heading)),
        viewer.press("G").find("R3 cuts"),
    );
    viewer
        .click(line)
        .see("R3 in round 3")
        .press("G")
        .see("Q0 throws")
        .press("f")
        .see_no("Q0 throws")
        .see("R3 cuts");
    viewer
        .press("d")
        .see("R3 runs to")
        .see_no("R1 runs to")
        .press("d f")
        .see("Q0 throws");
    assert_eq!(
        ["PLAYERS", "LOG"].map(|heading| viewer.find(heading)),
        headings
    );
}

#[test]
fn the_inspector_is_whole_at_80_by_24_even_with_every_digit() {
    TestApp::example("eleven-a-side")
        .press("m x g 2 0 Enter Shift-Tab Shift-Tab")
        .see("cell (3");
}

#[test]
fn the_footer_is_one_line_of_basic_keys_and_says_what_space_does() {
    let mut viewer = TestApp::example("sack");
    viewer
        .see("Space play")
        .press("Space")
        .see("Space pause")
        .press("G")
        .see("Space replay");
    for width in 80..200 {
        viewer.window.width = width;
        assert_eq!(
            viewer.text().lines().last().unwrap().trim(),
            "Space replay  ←→ step  r reset  -+ speed  o open  e edit  ? help  q quit"
        );
    }
    viewer.window = Rect::new(0, 0, 60, 20);
    for theme in THEMES {
        viewer.theme = theme;
        viewer
            .see("Space replay")
            .see(" step")
            .see("r reset")
            .see("? help")
            .see("q quit");
    }
}

#[test]
fn help_starts_with_the_rules_and_the_legend() {
    let mut viewer = TestApp::example("melee");
    viewer.press("?");
    let rows = [
        "Orcs O march",
        "An orc has 10",
        "The last side",
        "On the screen now",
        "Basics",
    ]
    .map(|part| viewer.find(part).y);
    assert!(rows.is_sorted() && rows[2] == rows[0] + 2);
}

#[test]
fn autoplay_keeps_its_pace_by_skipping_rounds() {
    let mut viewer = TestApp::example("eleven-a-side");
    viewer.press("Space");
    let rounds = [300, 300, 10_000, 60_000].map(|millis| {
        viewer.act(Action::Tick(Duration::from_millis(millis)));
        viewer.app.timeline().rounds_played(viewer.app.position())
    });
    assert_eq!(
        (rounds, viewer.layout().state()),
        ([0, 1, 21, 39], Some(PlaybackState::Finished))
    );
    viewer.press("Space");
    assert_eq!(
        (viewer.app.position(), viewer.layout().state()),
        (0, Some(PlaybackState::Playing))
    );
    assert_eq!(viewer.press(".").app.time_to_next_round(), None);
}

#[test]
fn a_narrow_log_is_briefer_and_never_cut() {
    for (example, keys) in [
        ("reception", "G"),
        ("melee", "l l l l"),
        ("two-fronts", "g 9 Enter"),
    ] {
        for (width, height) in [(60, 20), (80, 24), (120, 35)] {
            let mut viewer = TestApp::example(example);
            viewer.window = Rect::new(0, 0, width, height);
            let log = viewer.press(keys).layout().sidebar.log;
            let screen = viewer.draw();
            assert!(
                log.positions().all(|at| screen[at].symbol() != "…"),
                "{}",
                viewer.text()
            );
        }
    }
}

#[test]
fn an_ending_leaves_its_reason_and_the_column_numbers_in_view() {
    for (width, height) in [(60, 20), (80, 24)] {
        let mut viewer = TestApp::example("reception");
        viewer.window = Rect::new(0, 0, width, height);
        viewer
            .press("G")
            .see("Game ends with: RECEPTION")
            .see("away.");
        let text = viewer.text();
        let labels: Vec<&str> = text.lines().nth(1).unwrap().split_whitespace().collect();
        assert_eq!(
            labels[..17],
            (0..17).map(|column| column.to_string()).collect::<Vec<_>>()
        );
    }
}

#[test]
fn a_reception_at_the_end_of_a_route_has_its_sign_with_or_without_colour() {
    for theme in THEMES
        .into_iter()
        .filter(|theme| theme.charset == Charset::Unicode)
    {
        let mut viewer = TestApp::example("reception");
        viewer.theme = theme;
        // The symbol appears in two cells of the board, and once in the legend.
        assert_eq!(
            viewer.press("m").text().matches('✓').count(),
            3,
            "{}",
            viewer.text()
        );
    }
}

#[test]
fn the_editor_opens_another_game_and_asks_about_the_edits_first() {
    for (example, keys) in [("reception", "e Tab L o"), ("melee", "e E Ctrl-O")] {
        TestApp::example(example)
            .press(keys)
            .press("s a c k Enter")
            .see("before opening")
            .press("n")
            .see("Sack");
    }
}
