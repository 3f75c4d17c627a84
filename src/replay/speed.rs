use std::fmt;
use std::str::FromStr;

/// The playback speed, in rounds a second.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Speed(f64);

impl Speed {
    const STEPS: [f64; 13] = [
        0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 15.0, 30.0, 60.0, 125.0, 250.0, 500.0, 1000.0,
    ];
    const SLOWEST: f64 = Self::STEPS[0];
    const FASTEST: f64 = Self::STEPS[Self::STEPS.len() - 1];

    pub fn per_second(self) -> f64 {
        self.0
    }

    pub fn faster(self) -> Self {
        Self(
            Self::STEPS
                .into_iter()
                .find(|&step| step > self.0)
                .unwrap_or(Self::FASTEST),
        )
    }

    pub fn slower(self) -> Self {
        Self(
            Self::STEPS
                .into_iter()
                .rfind(|&step| step < self.0)
                .unwrap_or(Self::SLOWEST),
        )
    }
}

impl Default for Speed {
    fn default() -> Self {
        Self(2.0)
    }
}

impl FromStr for Speed {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let speed = text
            .parse()
            .ok()
            .filter(|speed| (Self::SLOWEST..=Self::FASTEST).contains(speed));
        speed.map(Self).ok_or_else(|| {
            format!(
                "expected rounds a second, from {} to {}",
                Self::SLOWEST,
                Self::FASTEST
            )
        })
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/s", (self.0 * 100.0).round() / 100.0)
    }
}
