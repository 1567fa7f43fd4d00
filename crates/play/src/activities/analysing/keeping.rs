//! The tree on the board, and the study that it is kept in.

use oware_rules::Game;

use super::Analysing;
use crate::{
    App,
    activities::Context,
    say,
    study::{Edit, Home, Study},
    words::{join, records},
};

/// Another tab's write reaches this one well within this time.
const RACE_MILLIS: u64 = 5_000;

/// A change that has just been stored, and that another tab's may yet overwrite.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Recent {
    stamp: u32,
    at: u64,
    change: Change,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Change {
    /// An edit, and the moves that lead to its place.
    Edit(Edit, Game),
    Name(String),
}

impl Analysing {
    /// The study, and which of its games this is.
    pub fn study<'a>(&self, app: &'a App) -> Option<(&'a Study, usize)> {
        let (id, game) = self.home.study?;
        Some((app.study(id)?, game))
    }

    /// Whether it is in a study that the player has had the chance to name.
    pub fn is_named(&self) -> bool {
        self.home.study.is_some() && self.unedited.is_none() && self.problem.is_empty()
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

    /// Keeps it as a study with this name, whether or not it was one.
    pub fn keep(&mut self, name: &str, cx: &mut Context) {
        self.follow_study(cx);
        self.unedited = None;
        self.store(Some(Change::Name(name.into())), cx);
        if self.problem.is_empty() {
            self.news = Some((say!("study.kept"), false));
        }
    }

    /// A line that came with the address is stored like any other edit.
    pub(super) fn open_study(&mut self, cx: &mut Context) {
        if let Some((study, game)) = self.stored(cx) {
            if study.tree(game).as_ref() != Some(self.analysis.tree()) {
                self.store(None, cx);
            } else {
                self.kept.clone_from(&study.games[game]);
            }
        }
    }

    /// Takes up what another tab has done. If that has deleted the study, the work stays here.
    pub(super) fn follow_study(&mut self, cx: &mut Context) {
        let Some((study, game)) = self.stored(cx) else {
            if self.home.study.take().is_some() {
                self.hold(say!("study.gone"), cx);
            }
            return;
        };
        let now = cx.host.steady_millis();
        self.recent.retain(|it| now.saturating_sub(it.at) < RACE_MILLIS);
        if self.recent.last().is_some_and(|it| study.stamps.first() == Some(&it.stamp)) {
            return;
        }
        let shown = self.analysis.shown();
        if study.games[game] != self.kept {
            self.kept.clone_from(&study.games[game]);
            self.analysis.replace(self.kept.clone(), &shown);
            (self.trial, self.unedited) = (None, None);
            self.news = Some((say!("study.changed"), false));
            self.intrusions += 1;
        }
        for Recent { stamp, change, .. } in std::mem::take(&mut self.recent) {
            if !study.stamps.contains(&stamp) {
                if let Change::Edit(edit, place) = &change {
                    let mut tree = self.analysis.tree().clone();
                    tree.add(place).inspect(|&node| _ = edit.apply(&mut tree, node));
                    self.analysis.replace(format!("{tree:#}"), &shown);
                }
                self.store(Some(change), cx);
            }
        }
    }

    /// Stores the tree after an edit. A first one starts a study, which undoing it takes away again.
    pub(super) fn keep_edit(&mut self, before: String, change: Option<Change>, cx: &mut Context) {
        if self.home.study.is_none() {
            self.unedited.get_or_insert((before, self.home));
            self.news.get_or_insert((say!("study.kept"), false));
        }
        match self.unedited.take_if(|(text, _)| text == self.analysis.text()) {
            Some((_, home)) => {
                self.home.study.inspect(|&(id, _)| _ = cx.saves.put_study(id, None, cx.host));
                (self.home, self.news, self.problem) = (home, None, String::new());
            }
            None => self.store(change, cx),
        }
    }

    fn store(&mut self, change: Option<Change>, cx: &mut Context) {
        let name = if let Some(Change::Name(name)) = &change { name.as_str() } else { "" };
        let text = self.analysis.text().to_string();
        let stored = match self.stored(cx) {
            Some((mut study, game)) => {
                study.games[game].clone_from(&text);
                let stamp = cx
                    .keep_study(study.named(name))
                    .map_err(|why| join(&[why, say!("study.parted")]));
                let at = cx.host.steady_millis();
                stamp.map(|stamp| {
                    self.recent.extend(change.map(|change| Recent { stamp, at, change }))
                })
            }
            None => (cx.start_study(name, std::slice::from_ref(self.analysis.tree())))
                .map(|id| self.home.study = Some((id, 0))),
        };
        self.link = None;
        match stored {
            Ok(()) => {
                (self.home, self.kept, self.problem) =
                    (Home { held: None, ..self.home }, text, String::new())
            }
            Err(why) => self.hold(why, cx),
        }
    }

    /// With no study to hold it, it still outlasts a reload.
    fn hold(&mut self, why: String, cx: &mut Context) {
        let id =
            self.home.held.filter(|_| !self.problem.is_empty()).unwrap_or_else(|| cx.host.random());
        cx.saves.hold(id, self.analysis.text().into(), cx.host);
        (self.home.held, self.problem) = (Some(id), why);
        self.news.take_if(|(_, offers_undo)| !*offers_undo);
    }

    fn stored(&self, cx: &mut Context) -> Option<(Study, usize)> {
        let (id, game) = self.home.study?;
        Some((cx.saves.read_study(id, cx.host).filter(|it| game < it.count())?, game))
    }
}
