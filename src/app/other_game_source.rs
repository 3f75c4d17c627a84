//! Keeping another program's game up to date beside the right one.

use std::path::PathBuf;
use std::sync::Arc;

use super::{App, Job, Notice};
use crate::files::{OpenFile, Opened, Origin};
use crate::replay::side_by_side::Rival;

/// Where a rival's game comes from, if it can change.
#[derive(Clone)]
pub enum Feed {
    /// A saved output, of the plays of this file.
    Transcript(PathBuf, Arc<OpenFile>),
    /// A folder of Java, which is tested again whenever it is saved.
    Solution(PathBuf),
}

pub struct Rivalry {
    pub feed: Feed,
    /// Why what is shown is out of date, if it is.
    pub problem: Option<String>,
}

/// What a feed now has to show.
pub struct News {
    /// Unless it is for the game that is open.
    pub game: Option<Opened>,
    pub rival: Rival,
    pub remark: String,
}

impl App {
    pub(super) fn refresh_rival(&mut self) {
        let Some(Rivalry { feed, .. }) = &self.rivalry else {
            return;
        };
        let source = &self.document.source;
        self.outbox.start(match feed.clone() {
            Feed::Transcript(path, file) => {
                Job::ReadOutput(Origin::File(path), file, source.game_number)
            }
            Feed::Solution(folder) => {
                self.notice = Some(Notice::Info(format!("Testing {}...", folder.display())));
                Job::Retest(folder, source.title_of(self.document.saved()))
            }
        });
    }

    pub(super) fn take_news(&mut self, news: Result<News, String>) {
        let Some(rivalry) = &mut self.rivalry else {
            return;
        };
        rivalry.problem = news.as_ref().err().cloned();
        self.notice = None;
        let Ok(News {
            game,
            rival,
            remark,
        }) = news
        else {
            return;
        };
        match game {
            Some(_) if self.screen.is_editor() || self.document.has_unsaved_edits() => {}
            Some(opened) => self.replace_document(opened, Some(rival), None),
            None => self.document.set_rival(rival),
        }
        self.notice = Some(Notice::Info(remark));
    }
}
