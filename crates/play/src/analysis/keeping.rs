//! The tree on the board, and the study that it is kept in.

use std::rc::Rc;

use oware_rules::Game;

use super::{Analysis, Edit, Study};
use crate::{Context, library::sentences::title, route::Home, say, words::join};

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

impl Analysis {
    /// The study, and which of its games this is.
    pub fn study(&self, cx: &Context) -> Option<(Rc<Study>, usize)> {
        let (id, game) = self.home.study?;
        Some((Study::get(id, &cx.store).filter(|it| game < it.count())?, game))
    }

    /// Whether it is in a study that the player has had the chance to name.
    pub fn is_named(&self) -> bool {
        self.home.study.is_some() && self.unedited.is_none() && self.problem.is_empty()
    }

    /// Plain text, since it may quote a file.
    pub fn title(&self, cx: &Context) -> String {
        let study = self.study(cx).map(|(study, _)| study.name().into());
        study.or(title(&self.cursor.tree)).unwrap_or_else(|| say!("title.analysis"))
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
        if let Some((study, game)) = self.study(cx) {
            if study.tree(game).as_ref() != Some(&self.cursor.tree) {
                self.store(None, cx);
            } else {
                self.kept.clone_from(&study.games[game]);
            }
        }
    }

    /// Takes up what another tab has done. If that has deleted the study, the work stays here.
    pub(super) fn follow_study(&mut self, cx: &mut Context) {
        let Some((study, game)) = self.study(cx) else {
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
        let shown = self.cursor.shown();
        if study.games[game] != self.kept {
            self.kept.clone_from(&study.games[game]);
            self.cursor.replace(self.kept.clone(), &shown);
            (self.trial, self.unedited) = (None, None);
            self.news = Some((say!("study.changed"), false));
            self.intrusions += 1;
        }
        for Recent { stamp, change, .. } in std::mem::take(&mut self.recent) {
            if !study.stamps.contains(&stamp) {
                if let Change::Edit(edit, place) = &change {
                    let mut tree = self.cursor.tree.clone();
                    tree.add(place).inspect(|&node| _ = edit.apply(&mut tree, node));
                    self.cursor.replace(format!("{tree:#}"), &shown);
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
        match self.unedited.take_if(|(text, _)| *text == self.cursor.text) {
            Some((_, home)) => {
                self.home
                    .study
                    .inspect(|&(id, _)| _ = Study::put(id, Study::default(), &mut cx.store));
                (self.home, self.problem) = (home, String::new());
                self.news.take_if(|(_, offers_undo)| !*offers_undo);
            }
            None => self.store(change, cx),
        }
    }

    fn store(&mut self, change: Option<Change>, cx: &mut Context) {
        let name = if let Some(Change::Name(name)) = &change { name.as_str() } else { "" };
        let text = self.cursor.text.clone();
        let stored = match self.study(cx) {
            Some((study, game)) => {
                let mut study = Rc::unwrap_or_clone(study);
                study.games[game].clone_from(&text);
                let stamp =
                    study.named(name).store(cx).map_err(|why| join(&[why, say!("study.parted")]));
                let at = cx.host.steady_millis();
                stamp.map(|stamp| {
                    self.recent.extend(change.map(|change| Recent { stamp, at, change }))
                })
            }
            None => Study::start(name, std::slice::from_ref(&self.cursor.tree), cx)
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
        cx.host.hold(&id.to_string(), &self.cursor.text);
        (self.home.held, self.problem) = (Some(id), why);
        self.news.take_if(|(_, offers_undo)| !*offers_undo);
    }
}
