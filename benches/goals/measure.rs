use std::time::Instant;

/// The time that `work` takes, in milliseconds.
pub fn time(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1000.0
}

pub fn median(mut samples: Vec<f64>) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}

/// Returns the median times of two pieces of work. They are run alternately, so that other load on the machine affects
/// both alike.
pub fn race(runs: usize, mut first: impl FnMut(), mut second: impl FnMut()) -> (f64, f64) {
    let (firsts, seconds) = (0..runs)
        .map(|_| (time(&mut first), time(&mut second)))
        .unzip();
    (median(firsts), median(seconds))
}

/// Returns a process's peak resident memory in MiB, or `None` if the process has ended.
pub fn peak_memory(process: u32) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.trim_end_matches("kB").trim().parse::<f64>().ok()? / 1024.0)
}

/// How long all of a process's threads have run, in milliseconds. Linux counts in hundredths of a second.
pub fn processor_time(process: u32) -> f64 {
    let stat = std::fs::read_to_string(format!("/proc/{process}/stat")).unwrap();
    let user_and_system = stat
        .rsplit(") ")
        .next()
        .unwrap()
        .split(' ')
        .skip(11)
        .take(2);
    user_and_system
        .map(|ticks| ticks.parse::<f64>().unwrap() * 10.0)
        .sum()
}

/// Prints one row of the table. A goal is met if `measured` is at most `goal`.
pub fn report(work: &str, measured: f64, goal: f64, unit: &str, detail: &str) {
    let digits = if unit == "×" { 2 } else { 1 };
    let detail = if detail.is_empty() {
        String::new()
    } else {
        format!(" ({detail})")
    };
    let verdict = if measured <= goal {
        "met"
    } else {
        "**missed**"
    };
    println!("| {work} | {measured:.digits$}{unit}{detail} | {goal}{unit} | {verdict} |");
}
