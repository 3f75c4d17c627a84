//! The event loop. It knows no game: it feeds the app actions, carries out its effects, and draws it.

mod effects;
mod screen;
mod sources;
#[cfg(all(test, unix))]
mod tests;
#[cfg(unix)]
mod unix;

use std::io;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use color_eyre::config::{HookBuilder, Theme as ReportTheme};
use color_eyre::eyre::WrapErr;

use crate::app::{Action, App, Effect};
use crate::failure::{Failure, warn};
use crate::files::{self, Watch};
use crate::ui::{self, Controls, Theme};
use crate::words::colour_is_wanted;
use effects::Worker;
use screen::Screen;
use sources::Message;

/// Autoplay draws no more often than this, and a flood of input puts off a draw no longer.
const FRAME: Duration = Duration::from_millis(16);
const WATCH_INTERVAL: Duration = Duration::from_millis(250);

enum Exit {
    Quit,
    /// The viewer was told to stop, or lost its terminal.
    #[cfg(unix)]
    Signal(i32),
}

pub fn run(app: App, use_mouse: bool) -> Result<(), Failure> {
    let theme = Theme {
        colour: colour_is_wanted(),
    };
    let (sender, messages) = mpsc::channel();
    #[cfg(unix)]
    unix::listen(&sender).wrap_err("cannot catch signals")?;
    let screen = open_screen(theme, use_mouse)?;
    sources::read_input(sender.clone());

    let mut viewer = Viewer {
        app,
        theme,
        screen,
        controls: Controls::default(),
        worker: Worker::new(sender),
        watch: Watch::default(),
        is_stale: true,
        last_tick: Instant::now(),
    };
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| viewer.run(&messages)));
    // The edits come first, since restoring a stalled terminal may block.
    let recovery = if matches!(outcome, Ok(Ok(Exit::Quit))) {
        None
    } else {
        recover_edits(&viewer.app)
    };
    drop(viewer.screen);
    recovery.as_deref().inspect(|message| warn(message));
    let outcome = outcome.unwrap_or_else(|panic| panic::resume_unwind(panic));
    // A read or a write may fail on a closed terminal before the news of it arrives.
    #[cfg(unix)]
    let outcome = outcome.or_else(|error| unix::hang_up().map(Exit::Signal).ok_or(error));
    match outcome.wrap_err("the terminal failed")? {
        Exit::Quit => Ok(()),
        #[cfg(unix)]
        Exit::Signal(signal) => Ok(unix::die_of(signal).wrap_err("cannot pass the signal on")?),
    }
}

fn open_screen(theme: Theme, use_mouse: bool) -> Result<Screen, Failure> {
    // Before the screen, whose own panic hook must restore the terminal ahead of this one's report.
    HookBuilder::new()
        .theme(if theme.colour {
            ReportTheme::dark()
        } else {
            ReportTheme::new()
        })
        .install()?;
    Ok(Screen::open(use_mouse)
        .map_err(|error| format!("cannot set up the terminal ({error}); --plain needs none"))?)
}

/// Says what became of the unsaved edits, if there were any.
fn recover_edits(app: &App) -> Option<String> {
    let document = &app.document;
    document.has_unsaved_edits().then(|| {
        match files::recover(
            &document.source.origin,
            document.extension(),
            &document.game().to_text(),
        ) {
            Ok(path) => format!("unsaved edits were written to {}", path.display()),
            Err(error) => format!("unsaved edits could not be written: {error}"),
        }
    })
}

struct Viewer {
    app: App,
    theme: Theme,
    screen: Screen,
    controls: Controls,
    worker: Worker,
    watch: Watch,
    /// Whether anything has happened since the last draw.
    is_stale: bool,
    last_tick: Instant,
}

impl Viewer {
    fn run(&mut self, messages: &Receiver<Message>) -> io::Result<Exit> {
        let mut next_look = Instant::now();
        loop {
            if std::mem::take(&mut self.is_stale) {
                self.screen
                    .draw(|buffer| ui::draw(&self.app, self.theme, buffer))?;
            }
            let next_round = self
                .app
                .playback
                .time_to_next_round()
                .map(|wait| self.last_tick + wait.max(FRAME));
            let watches = self.app.document.source.origin.path().is_some();
            let first = wait(
                messages,
                next_round
                    .into_iter()
                    .chain(watches.then_some(next_look))
                    .min(),
            );

            let now = Instant::now();
            if next_round.is_some() {
                self.tick(now - self.last_tick);
            }
            self.last_tick = now;
            if watches && now >= next_look {
                next_look = now + WATCH_INTERVAL;
                self.look_at_file();
            }
            let waiting =
                std::iter::from_fn(|| (now.elapsed() < FRAME).then(|| messages.try_recv().ok())?);
            for message in first.into_iter().chain(waiting) {
                if let Some(exit) = self.receive(message)? {
                    return Ok(exit);
                }
            }
        }
    }

    fn tick(&mut self, elapsed: Duration) {
        let position = self.app.playback.position();
        self.app.update(Action::Tick(elapsed));
        self.is_stale |= self.app.playback.position() != position;
    }

    fn look_at_file(&mut self) {
        if self.app.can_reload()
            && let Some(bytes) = self
                .watch
                .look(&self.app.document.source)
                .filter(|bytes| self.app.is_news(bytes))
        {
            self.is_stale = true;
            for effect in self.app.update(Action::Reloaded(bytes)) {
                self.worker.carry_out(effect);
            }
        }
    }

    /// Time spent suspended does not count as played.
    fn resume(&mut self) -> io::Result<Option<Exit>> {
        #[cfg(unix)]
        if let Some(signal) = unix::woken_to_stop() {
            return Ok(Some(Exit::Signal(signal)));
        }
        self.screen.take_back()?;
        (self.is_stale, self.last_tick) = (true, Instant::now());
        Ok(None)
    }

    fn receive(&mut self, message: Message) -> io::Result<Option<Exit>> {
        let mut action = match message {
            Message::Input(event) => {
                let event = event?;
                self.is_stale |= event.is_resize();
                self.controls.action(&event, &self.app, self.screen.area())
            }
            Message::ThrowsMapped(request, map) => Some(Action::ThrowsMapped(request, map)),
            #[cfg(unix)]
            Message::Stop(signal) => return Ok(Some(Exit::Signal(signal))),
            #[cfg(unix)]
            Message::Continued => return self.resume(),
        };
        while let Some(next) = action.take() {
            self.is_stale = true;
            for effect in self.app.update(next) {
                match effect {
                    Effect::Quit => return Ok(Some(Exit::Quit)),
                    Effect::Suspend => {
                        self.screen.suspend()?;
                        return self.resume();
                    }
                    other => action = self.worker.carry_out(other).or(action),
                }
            }
        }
        Ok(None)
    }
}

fn wait(messages: &Receiver<Message>, deadline: Option<Instant>) -> Option<Message> {
    let received = match deadline {
        Some(deadline) => messages.recv_timeout(deadline.saturating_duration_since(Instant::now())),
        None => messages.recv().map_err(RecvTimeoutError::from),
    };
    received.ok()
}
