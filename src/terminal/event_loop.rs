//! The event loop. It knows no game: it feeds the app actions, carries out its effects, and draws it.

use std::collections::VecDeque;
use std::io;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use crossterm::event::Event;

use super::file_watcher::FileWatcher;
use super::input_thread::Message;
use super::keyboard::without_alt;
use super::raw_mode::TerminalGuard;
use super::worker::{self, Worker};
#[cfg(unix)]
use super::{job_control, signals};
use crate::app::{Action, App, Dialog, Effect};
use crate::ui::capabilities::Capabilities;
use crate::ui::{self, InputMapper, Theme};

/// Autoplay draws no more often than this, and a flood of input puts off a draw no longer.
const FRAME: Duration = Duration::from_millis(16);
const GLIDING_FRAME: Duration = Duration::from_millis(33);
/// Longer than a keyboard waits before it repeats a key.
const KEY_IS_UP: Duration = Duration::from_millis(700);

pub enum Exit {
    Quit,
    Refused(String),
    /// The viewer was told to stop, or lost its terminal.
    #[cfg(unix)]
    Signal(i32),
}

/// Why the loop ends.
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
    /// Whether anything has happened since the last draw.
    is_stale: bool,
    last_tick: Instant,
    last_key: Instant,
    /// Autoplay draws no frame before this time, so that a slow terminal gets fewer frames and no backlog.
    rested: Instant,
}

impl<'a> EventLoop<'a> {
    pub fn new(
        app: &'a mut App,
        look: Capabilities,
        screen: &'a mut TerminalGuard,
        worker: &'a mut Worker,
    ) -> Self {
        let now = Instant::now();
        Self {
            watcher: FileWatcher::new(now),
            app,
            theme: Theme::new(look),
            screen,
            worker,
            input_mapper: InputMapper::default(),
            is_stale: true,
            last_tick: now,
            last_key: now,
            rested: now,
        }
    }

    pub fn run(&mut self, messages: &Receiver<Message>) -> io::Result<Exit> {
        // This starts the jobs that the app asked for when it was made.
        let mut outcome = self.update(Action::Tick(Duration::ZERO));
        loop {
            match outcome {
                Ok(()) => outcome = self.turn(messages),
                Err(LoopEnd::Exit(exit)) => return Ok(exit),
                Err(LoopEnd::Failed(error)) => return Err(error),
            }
        }
    }

    fn turn(&mut self, messages: &Receiver<Message>) -> Result<(), LoopEnd> {
        // Before the draw, so that no save after it can be missed.
        for change in self.watcher.look(self.app, Instant::now()) {
            self.act(change)?;
        }
        for answer in self.worker.start_what_was_put_off() {
            self.act(answer)?;
        }
        if self.is_stale {
            self.draw()?;
        }
        let next_frame = self.next_frame();
        let mut message = match next_frame
            .into_iter()
            .chain(self.watcher.next_look(self.app))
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
            self.is_stale =
                self.app.position() != position || (self.app.is_gliding() && now >= self.rested);
        }
        self.last_tick = now;
        while let Some(next) = message {
            self.receive(next)?;
            message = (now.elapsed() < FRAME)
                .then(|| messages.try_recv().ok())
                .flatten();
        }
        Ok(())
    }

    fn draw(&mut self) -> io::Result<()> {
        let began = Instant::now();
        self.screen
            .draw(|buffer| ui::draw(self.app, self.theme, buffer))?;
        self.is_stale = false;
        self.rested = Instant::now() + began.elapsed().min(Duration::from_secs(1));
        Ok(())
    }

    fn next_frame(&self) -> Option<Instant> {
        let wait = self.app.time_to_next_round()?.max(FRAME);
        let wait = if self.app.is_gliding() {
            wait.min(GLIDING_FRAME)
        } else {
            wait
        };
        Some(self.rested.max(self.last_tick + wait))
    }

    fn receive(&mut self, message: Message) -> Result<(), LoopEnd> {
        // A signal's own message may be behind thousands of keys.
        #[cfg(unix)]
        if let Some(signal) = signals::stop_signal() {
            return Err(LoopEnd::Exit(Exit::Signal(signal)));
        }
        match message {
            Message::Input(event, at) => {
                let is_typing = self.app.dialogs.last().is_some_and(Dialog::takes_text);
                for event in without_alt(event?, is_typing) {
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
            Message::Resized => self.is_stale = true,
            #[cfg(unix)]
            Message::SuspendRequested => self.suspend(job_control::suspend_process)?,
            #[cfg(unix)]
            Message::Continued => self.resume()?,
        }
        Ok(())
    }

    fn take_input(&mut self, event: &Event, at: Instant) -> Result<(), LoopEnd> {
        self.is_stale |= event.is_resize();
        if event.is_key() {
            if at.saturating_duration_since(self.last_key) > KEY_IS_UP {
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

    fn act(&mut self, action: Action) -> Result<(), LoopEnd> {
        self.is_stale = true;
        self.update(action)
    }

    /// Every effect is carried out here.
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
                    Effect::KeepSolutions(solutions) => {
                        actions.push_back(Action::SolutionsKept(worker::save_progress(&solutions)))
                    }
                    Effect::Start(job_id, job) => actions.extend(self.worker.submit(job_id, job)),
                }
            }
        }
        Ok(())
    }

    #[cfg(unix)]
    fn suspend(&mut self, stop: fn() -> io::Result<()>) -> Result<(), LoopEnd> {
        self.screen.give_up();
        stop()?;
        self.resume()
    }

    /// Time spent suspended does not count as played.
    #[cfg(unix)]
    fn resume(&mut self) -> Result<(), LoopEnd> {
        if let Some(signal) = job_control::stop_signal_after_resume() {
            return Err(LoopEnd::Exit(Exit::Signal(signal)));
        }
        self.screen.take_back()?;
        self.is_stale = true;
        self.last_tick = Instant::now();
        Ok(())
    }
}
