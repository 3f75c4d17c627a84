//! Generates the text of scenario and map files of a chosen size.

/// A play that lasts exactly `rounds`, with every player still running at the end.
///
/// The quarterback creeps along the top and throws to its own spot. The others creep about the lower half.
pub fn play(side: usize, players: usize, rounds: usize) -> String {
    let (side, creep) = (side as f64, 1.0 / 1024.0);
    let stop = (rounds - 1) as f64 * creep;
    let mut lines = vec![format!(
        r#"{{"type":"quarterback","start":[0,0],"stop":[{stop},0],"throw_to":[{stop},0],"speed":{creep},"throw_speed":1}}"#
    )];
    for index in 1..players {
        let place = |step: f64| {
            format!(
                "[{}, {}]",
                (index as f64 * step).fract() * side,
                (1.0 + (index as f64 * step * 7.0).fract()) * side / 2.0
            )
        };
        let (start, speed) = (place(0.618), side / 4.0 / rounds as f64);
        lines.push(if index % 2 == 0 {
            format!(r#"{{"type":"defender","start":{start},"speed":{speed}}}"#)
        } else {
            format!(
                r#"{{"type":"receiver","start":{start},"intermediate":{},"stop":[0,0],"speed":{speed}}}"#,
                place(0.414)
            )
        });
    }
    format!(
        r#"{{"width":{side},"height":{side},"players":[{}]}}"#,
        lines.join(",")
    )
}

/// Returns a square map with orcs above the diagonal and elves below it. One square in every `spacing` is occupied.
pub fn battle(side: usize, spacing: usize) -> String {
    map(side, |row, column| {
        (row * 3 + column)
            .is_multiple_of(spacing)
            .then_some(row + column < side)
    })
}

/// Returns a map on which a line of orcs and a line of elves, each `length` long, meet head on. The number of turns
/// grows in proportion to `length`.
pub fn single_file(length: usize) -> String {
    map(100, |row, column| {
        (row == column && row < 2 * length).then_some(row < length)
    })
}

fn map(side: usize, is_orc: impl Fn(usize, usize) -> Option<bool>) -> String {
    let square = &|row, column| is_orc(row, column).map_or('.', |orc| if orc { 'O' } else { 'E' });
    (0..side)
        .flat_map(|row| {
            (0..side)
                .map(move |column| square(row, column))
                .chain(['\n'])
        })
        .collect()
}
