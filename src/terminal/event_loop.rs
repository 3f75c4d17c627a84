//! The viewer's event loop. It turns input into actions for the app, carries out the effects that the app returns, and
//! draws the screen. It knows nothing about the games.

use std::collections::VecDeque;
use std::io;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use crossterm::event::Event;

use super::file_watcher::FileWatcher;
use super::input_thread::Message;
use super::keyboard::split_alt_key;
use super::raw_mode::TerminalGuard;
use super::worker::{self, Worker};
#[cfg(unix)]
use super::{job_control, signals};
use crate::app::{Action, App, Dialog, Effect};
use crate::ui::capabilities::Capabilities;
use crate::ui::{self, InputMapper, Theme};

/// The shortest time between two draws during autoplay. It is also the longest time that the loop spends on queued
/// input before it draws.
const FRAME: Duration = Duration::from_millis(16);
/// The time between two draws while pieces are sliding from one cell to the next.
const GLIDING_FRAME: Duration = Duration::from_millis(33);
/// Terminals do not report key releases, so a key counts as released after this long with no key press. A held key
/// starts to repeat sooner than this.
const KEY_RELEASE_DELAY: Duration = Duration::from_millis(700);

/// How the viewer ended, if it was not with an I/O error.
pub enum Exit {
    Quit,
    /// The app could not go on. The program prints this message and exits with code 2.
    Refused(String),
    /// The program received this stop signal. A closed terminal counts as SIGHUP.
    #[cfg(unix)]
    Signal(i32),
}

/// The reason to leave the loop. Methods return it as an error, so that `?` passes it up to `run`.
enum LoopEnd {
    Exit(Exit),
    Failed(io::Error),
}

impl From<io::Error> for LoopEnd {
    fn from(error: io::Error) -> Self {
        Self::Failed(error)
    }
}

pub struct EventLoop<'a> {
    app: &'a mut App,
    theme: Theme,
    screen: &'a mut TerminalGuard,
    worker: &'a mut Worker,
    input_mapper: InputMapper,
    watcher: FileWatcher,
    /// True if the screen may have changed since it was last drawn.
    needs_redraw: bool,
    last_tick: Instant,
    last_key: Instant,
    /// The earliest time for autoplay's next draw. After each draw, the loop waits as long as that draw took, so that a
    /// slow terminal gets fewer frames instead of falling behind.
    earliest_draw: Instant,
}

impl<'a> EventLoop<'a> {
    pub fn new(
        app: &'a mut App,
        capabilities: Capabilities,
        screen: &'a mut TerminalGuard,
        worker: &'a mut Worker,
    ) -> Self {
        let now = Instant::now();
        Self {
            watcher: FileWatcher::new(now),
            app,
            theme: Theme::new(capabilities),
            screen,
            worker,
            input_mapper: InputMapper::default(),
            needs_redraw: true,
            last_tick: now,
            last_key: now,
            earliest_draw: now,
        }
    }

    pub fn run(&mut self, messages: &Receiver<Message>) -> io::Result<Exit> {
        // An empty tick makes the app return the background jobs that it queued when it was created.
        let mut outcome = self.update(Action::Tick(Duration::ZERO));
        loop {
            match outcome {
                Ok(()) => outcome = self.run_once(messages),
                Err(LoopEnd::Exit(exit)) => return Ok(exit),
                Err(LoopEnd::Failed(error)) => return Err(error),
            }
        }
    }

    /// Runs one pass of the loop: draws if necessary, waits for a message or a timer, and handles what arrived.
    fn run_once(&mut self, messages: &Receiver<Message>) -> Result<(), LoopEnd> {
        // Check the files before drawing. The first check records their state, so any save made after the user sees
        // the first frame is noticed.
        for change in self.watcher.poll(self.app, Instant::now()) {
            self.act(change)?;
        }
        for answer in self.worker.start_deferred() {
            self.act(answer)?;
        }
        if self.needs_redraw {
            self.draw()?;
        }
        let next_frame = self.next_frame();
        let mut message = match next_frame
            .into_iter()
            .chain(self.watcher.next_poll(self.app))
            .min()
        {
            Some(deadline) => messages
                .recv_timeout(deadline.saturating_duration_since(Instant::now()))
                .ok(),
            None => messages.recv().ok(),
        };

        let now = Instant::now();
        if next_frame.is_some() {
            let position = self.app.position();
            self.update(Action::Tick(now - self.last_tick))?;
            self.needs_redraw = self.app.position() != position
                || (self.app.is_gliding() && now >= self.earliest_draw);
        }
        self.last_tick = now;
        while let Some(next) = message {
            self.receive(next)?;
            if now.elapsed() >= FRAME {
                break;
            }
            message = messages.try_recv().ok();
        }
        Ok(())
    }

    fn draw(&mut self) -> io::Result<()> {
        let began = Instant::now();
        self.screen
            .draw(|buffer| ui::draw(self.app, self.theme, buffer))?;
        self.needs_redraw = false;
        self.earliest_draw = Instant::now() + began.elapsed().min(Duration::from_secs(1));
        Ok(())
    }

    /// Returns when autoplay next needs to draw, or `None` if the game is not playing.
    fn next_frame(&self) -> Option<Instant> {
        let wait = self.app.time_to_next_round()?.max(FRAME);
        let wait = if self.app.is_gliding() {
            wait.min(GLIDING_FRAME)
        } else {
            wait
        };
        Some(self.earliest_draw.max(self.last_tick + wait))
    }

    fn receive(&mut self, message: Message) -> Result<(), LoopEnd> {
        // Check for a stop signal directly, because its message could be queued behind thousands of key presses.
        #[cfg(unix)]
        if let Some(signal) = signals::stop_signal() {
            return Err(LoopEnd::Exit(Exit::Signal(signal)));
        }
        match message {
            Message::Input(event, at) => {
                let is_typing = self.app.dialogs.last().is_some_and(Dialog::takes_text);
                for event in split_alt_key(event?, is_typing) {
                    self.take_input(&event, at)?;
                }
            }
            Message::JobDone => {
                for answer in self.worker.answers() {
                    self.act(answer)?;
                }
            }
            #[cfg(unix)]
            Message::Stop(signal) => return Err(LoopEnd::Exit(Exit::Signal(signal))),
            #[cfg(unix)]
            Message::Resized => self.needs_redraw = true,
            #[cfg(unix)]
            Message::SuspendRequested => self.suspend(job_control::suspend_process)?,
            #[cfg(unix)]
            Message::Continued => self.resume()?,
        }
        Ok(())
    }

    fn take_input(&mut self, event: &Event, at: Instant) -> Result<(), LoopEnd> {
        self.needs_redraw |= event.is_resize();
        if event.is_key() {
            if at.saturating_duration_since(self.last_key) > KEY_RELEASE_DELAY {
                self.update(Action::Release)?;
            }
            self.last_key = at;
        }
        match self
            .input_mapper
            .action(event, self.app, self.theme, self.screen.area())
        {
            Some(action) => self.act(action),
            None => Ok(()),
        }
    }

    /// Like `update`, and also marks the screen for redrawing.
    fn act(&mut self, action: Action) -> Result<(), LoopEnd> {
        self.needs_redraw = true;
        self.update(action)
    }

    /// Gives `action` to the app, and carries out every effect that results. An effect can produce more actions, which
    /// are handled in turn.
    fn update(&mut self, action: Action) -> Result<(), LoopEnd> {
        let mut actions = VecDeque::from([action]);
        while let Some(action) = actions.pop_front() {
            for effect in self.app.update(action) {
                match effect {
                    Effect::Quit => return Err(LoopEnd::Exit(Exit::Quit)),
                    Effect::Refuse(message) => return Err(LoopEnd::Exit(Exit::Refused(message))),
                    #[cfg(unix)]
                    Effect::Suspend => self.suspend(job_control::suspend_job)?,
                    #[cfg(not(unix))]
                    Effect::Suspend => {}
                    Effect::Save {
                        path,
                        text,
                        replace,
                    } => actions.push_back(worker::save(&path, &text, &replace)),
                    Effect::SaveProgress(changes) => {
                        actions.push_back(Action::ProgressSaved(worker::save_progress(&changes)))
                    }
                    Effect::Start(job_id, job) => actions.extend(self.worker.submit(job_id, job)),
                }
            }
        }
        Ok(())
    }

    #[cfg(unix)]
    fn suspend(&mut self, stop: fn() -> io::Result<()>) -> Result<(), LoopEnd> {
        self.screen.restore();
        stop()?;
        self.resume()
    }

    /// Sets the terminal up again after a suspend. The clock is reset, so that autoplay does not skip ahead by the time
    /// spent suspended.
    #[cfg(unix)]
    fn resume(&mut self) -> Result<(), LoopEnd> {
        if let Some(signal) = job_control::stop_signal_after_resume() {
            return Err(LoopEnd::Exit(Exit::Signal(signal)));
        }
        self.screen.set_up_again()?;
        self.needs_redraw = true;
        self.last_tick = Instant::now();
        Ok(())
    }
}
