//! Stored state. Each kind has its own key, so one bad save never takes the others with it.

mod backup;
mod format;
mod history;
mod restore;
mod saved;
mod shelf;
mod studies;
mod wreck;

use std::collections::HashMap;

pub use backup::{Backup, BackupError};
use history::History;
pub(crate) use history::Removed;
use oware_rules::Side;
pub use restore::{Additions, RestoreError};
use saved::Entry;
pub(crate) use saved::{Merge, Saved};
use shelf::Shelf;
pub(crate) use shelf::Shelved;
pub(crate) use wreck::Wreck;

use crate::{
    Aids, Host, Ladder, Match, Notice, Settings, StoreError, Venue, lessons::Schooling,
    matches::Terms, progress::Steps, puzzles::Puzzles,
};

const PREFIX: &str = "oware.";
/// Holds the era, which goes up at each reset so that no other tab brings back what it remembers.
const RESET_KEY: &str = "oware.reset";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveKind {
    Game(Venue),
    Friends,
    Scores,
    Ladder,
    Rating,
    Puzzles,
    Training,
    Mistakes,
    Archive,
    Study,
    Lessons,
    Settings,
}

#[derive(Clone)]
pub(crate) struct Saves {
    pub settings: Saved<Settings>,
    pub aids: Saved<Aids>,
    /// Who opens a practice game.
    pub opener: Saved<Option<Side>>,
    pub terms: Saved<Terms>,
    /// A language's code. `site/start.js` reads it too.
    pub language: Saved<Option<String>>,
    pub ladder: Saved<Ladder>,
    pub matches: [Saved<Option<Match>>; 4],
    /// The last game was at the one venue that the settings cannot name.
    pub resumes_equal: Saved<bool>,
    /// The player has been told that this browser may clear their saves.
    pub warned: Saved<bool>,
    pub puzzles: Saved<Puzzles>,
    /// Read only when it is needed, so that a long history slows nothing else.
    pub history: History,
    pub schooling: Saved<Schooling>,
    pub steps: Saved<Steps>,
    shelf: Shelf,
    /// Unlike the shelf, these are not read again at every action.
    studies: Shelf,
    /// The trees that this tab holds, in case the browser will not.
    held: HashMap<u32, String>,
    era: u32,
}

/// For each venue, whether another tab has changed its game.
pub(crate) type Changed = [bool; 4];

impl Saves {
    /// Nothing is read until the first refresh.
    pub fn new(era: u32) -> Saves {
        let game = |venue: Venue| {
            let name = ["campaign", "practice", "two-players", "equal"][venue as usize];
            Saved::new(&format!("{PREFIX}{name}"), SaveKind::Game(venue), era)
        };
        Saves {
            settings: Saved::new("oware.settings", SaveKind::Settings, era),
            aids: Saved::new("oware.aids", SaveKind::Settings, era),
            opener: Saved::new("oware.opener", SaveKind::Settings, era),
            terms: Saved::new("oware.terms", SaveKind::Settings, era),
            language: Saved::new("oware.language", SaveKind::Settings, era),
            ladder: Saved::new("oware.ladder", SaveKind::Ladder, era),
            matches: Venue::ALL.map(game),
            resumes_equal: Saved::new("oware.resumes-equal", SaveKind::Settings, era),
            puzzles: Saved::new("oware.puzzles", SaveKind::Puzzles, era),
            warned: Saved::new("oware.warned", SaveKind::Settings, era),
            history: History::new(era),
            schooling: Saved::new("oware.lessons", SaveKind::Lessons, era),
            steps: Saved::new("oware.steps", SaveKind::Lessons, era),
            shelf: Shelf::default(),
            studies: Shelf::default(),
            held: HashMap::new(),
            era,
        }
    }

    pub fn era(&self) -> u32 {
        self.era
    }

    pub fn match_at(&self, venue: Venue) -> Option<&Match> {
        self.matches[venue as usize].get().as_ref()
    }

    /// Reads every save that has changed, apart from the history.
    pub fn refresh(&mut self, host: &mut dyn Host) -> Changed {
        let stored = host.read(RESET_KEY).map(|text| text.and_then(|text| text.parse().ok()));
        let era = stored.map_or(self.era, Option::unwrap_or_default);
        let was_reset = era != self.era;
        if was_reset {
            *self = Saves::new(era);
        }
        self.settings.refresh(host);
        self.aids.refresh(host);
        self.opener.refresh(host);
        self.terms.refresh(host);
        self.language.refresh(host);
        self.ladder.refresh(host);
        self.puzzles.refresh(host);
        self.schooling.refresh(host);
        self.steps.refresh(host);
        self.resumes_equal.refresh(host);
        self.warned.refresh(host);
        self.shelf.refresh(host);
        self.matches.each_mut().map(|saved| saved.refresh(host) || was_reset)
    }

    pub fn read_history(&mut self, host: &mut dyn Host) {
        self.history.refresh(host);
    }

    /// Stores every value that has changed. It stops at one that does not fit, so that no game is
    /// saved as finished without its result, and carries on from there next time.
    pub fn flush(&mut self, host: &mut dyn Host) {
        // Deleting from a later list may make room for an earlier one.
        self.history.entries().for_each(|entry| _ = entry.write(host));
        let has_new_result = std::mem::take(&mut self.history.has_new_result);
        if has_new_result {
            host.safeguard();
        }
        match self.entries().try_for_each(|entry| entry.write(host)) {
            Err(error @ StoreError::Full) if has_new_result => host.remind(Notice::Store(error)),
            Err(error) => host.notify(Notice::Store(error)),
            Ok(()) => {}
        }
    }

    /// Stores every value that has changed, or else leaves the store as it was.
    pub fn commit(&mut self, host: &mut dyn Host) -> Result<(), RestoreError> {
        saved::commit(self.entries(), host)
    }

    /// Whether the store has all that is in memory.
    pub fn is_written(&mut self) -> bool {
        self.entries().all(|entry| !entry.slot().unwritten)
    }

    /// Forgets everything, unreadable saves too.
    pub fn reset(&mut self, host: &mut dyn Host) {
        let keys = host.keys();
        let ours = keys.iter().filter(|key| key.starts_with(PREFIX) && *key != RESET_KEY);
        ours.for_each(|key| host.remove(key));
        host.drop_held();
        let era = self.era.wrapping_add(1);
        _ = host.write(RESET_KEY, &era.to_string());
        *self = Saves::new(era);
    }

    /// A result goes before its game: if the page dies in between, the last move is played again.
    fn entries(&mut self) -> impl Iterator<Item = &mut dyn Entry> {
        let [campaign, practice, two_players, equal] = &mut self.matches;
        let rest: [&mut dyn Entry; 15] = [
            &mut self.ladder,
            campaign,
            practice,
            two_players,
            equal,
            &mut self.puzzles,
            &mut self.steps,
            &mut self.schooling,
            &mut self.opener,
            &mut self.terms,
            &mut self.language,
            &mut self.resumes_equal,
            &mut self.warned,
            &mut self.aids,
            &mut self.settings,
        ];
        self.history.entries().chain(self.shelf.entries()).chain(rest).chain(self.studies.entries())
    }
}
