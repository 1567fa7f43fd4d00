//! The tree on the board, and the study that it is kept in.

use super::Analysing;
use crate::{
    App,
    activities::Context,
    say,
    study::{Home, Study, link::LONGEST_ADDRESS},
    words::{join, records},
};

impl Analysing {
    /// The study, and which of its games this is.
    pub fn study<'a>(&self, app: &'a App) -> Option<(&'a Study, usize)> {
        let Home::Study(id, game) = self.home else { return None };
        Some((app.study(id)?, game))
    }

    /// Plain text, since it may quote a file.
    pub fn title(&self, app: &App) -> String {
        let study = self.study(app).map(|(study, _)| study.name().into());
        study.or(records::title(self.analysis.tree())).unwrap_or_else(|| say!("title.analysis"))
    }

    /// Empty unless the work could not be stored.
    pub fn problem(&self) -> &str {
        &self.problem
    }

    /// It goes up when another tab changes the study. A field that is open then holds stale words.
    pub fn intrusions(&self) -> usize {
        self.intrusions
    }

    /// Keeps it as a new study, unless it is in one.
    pub fn keep(&mut self, name: &str, cx: &mut Context) {
        if matches!(self.home, Home::Study(..)) {
            return;
        }
        match cx.start_study(name, std::slice::from_ref(self.analysis.tree())) {
            Ok(id) => {
                (self.home, self.kept) = (Home::Study(id, 0), self.analysis.text().into());
                (self.news, self.problem) = (Some((say!("study.kept"), false)), String::new());
            }
            Err(why) => self.problem = why,
        }
    }

    pub fn rename(&mut self, name: &str, cx: &mut Context) {
        if let Some((study, _)) = self.stored(cx) {
            self.problem = cx.keep_study(study.named(name)).err().unwrap_or_default();
        }
    }

    /// A line that came with the address is then stored like any other edit.
    pub(super) fn open_study(&mut self, cx: &mut Context) {
        if let Some((mut study, game)) = self.stored(cx) {
            self.kept = study.games.swap_remove(game);
        }
    }

    /// Takes up what another tab has done. If that has deleted the study, the work stays here.
    pub(super) fn follow_study(&mut self, cx: &mut Context) {
        match self.stored(cx).map(|(mut study, game)| study.games.swap_remove(game)) {
            Some(text) if text != self.kept => {
                self.analysis.replace(text);
                (self.kept, self.trial) = (self.analysis.text().into(), None);
                self.news = Some((say!("study.changed"), false));
                self.intrusions += 1;
            }
            None if matches!(self.home, Home::Study(..)) => {
                (self.home, self.problem) = (Home::Nowhere, say!("study.gone"));
            }
            _ => {}
        }
    }

    /// Sees that an edit is safe: in the study, or else in the address.
    pub(super) fn store(&mut self, cx: &mut Context) {
        if self.kept == self.analysis.text() {
            return;
        }
        self.kept = self.analysis.text().into();
        if let Home::Own(id) = self.home {
            self.home = Home::Altered(id);
        }
        if let Some((mut study, game)) = self.stored(cx) {
            study.games[game].clone_from(&self.kept);
            // A reload would otherwise open the study, without this edit.
            if let Err(why) = cx.keep_study(study) {
                (self.home, self.problem) = (Home::Nowhere, join(&[why, say!("study.parted")]));
            }
        } else if self.home.link(self.analysis.tree(), &self.route()).len() > LONGEST_ADDRESS {
            self.keep("", cx);
            self.news = self.problem.is_empty().then(|| (say!("study.outgrown"), false));
        }
    }

    fn stored(&self, cx: &mut Context) -> Option<(Study, usize)> {
        let Home::Study(id, game) = self.home else { return None };
        Some((cx.saves.read_study(id, cx.host).filter(|it| game < it.count())?, game))
    }
}
