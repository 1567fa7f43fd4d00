//! Everything that a player has, as one file.

use oware_rules::{Side, record};
use serde::{Deserialize, Serialize};

use super::{
    Saves,
    format::{Unreadable, decode, encode},
};
use crate::{
    Aids, Archive, Host, Ladder, Match, Mode, Settings, Venue,
    friends::Friends,
    lessons::Schooling,
    matches::{Scores, Terms},
    progress::{Mistakes, Passed, RatedGames, Steps, Training},
    puzzles::Puzzles,
    study::Study,
};

/// Near the start of the file, so that one cut short is still known for a backup.
const SIGNATURE: &str = "oware-backup";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Backup {
    format: String,
    pub(super) settings: Settings,
    #[serde(default)]
    pub(super) aids: Aids,
    pub(super) opener: Option<Side>,
    pub(super) ladder: Ladder,
    /// The campaign's, practice's and two players'.
    pub(super) matches: [Option<Match>; 3],
    pub(super) puzzles: Puzzles,
    pub(super) games: Archive,
    pub(super) lessons: Schooling,
    #[serde(default)]
    pub(super) steps: Steps,
    pub(super) equal: Option<Match>,
    #[serde(default)]
    pub(super) rating: RatedGames,
    #[serde(default)]
    pub(super) training: Training,
    #[serde(default)]
    pub(super) mistakes: Mistakes,
    #[serde(default)]
    pub(super) passed: Passed,
    #[serde(default)]
    pub(super) studies: Vec<Study>,
    #[serde(default)]
    pub(super) terms: Terms,
    #[serde(default)]
    pub(super) friends: Friends,
    #[serde(default)]
    pub(super) scores: Scores,
    pub(super) language: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupError {
    NotABackup,
    Damaged,
    /// A later version wrote it.
    Newer,
}

impl Backup {
    /// Several times what a browser can store, so that no real backup is refused for its size.
    pub const MAX_BYTES: usize = 32 << 20;

    pub fn read(file: &[u8]) -> Result<Backup, BackupError> {
        if !Backup::is_one(file) {
            return Err(BackupError::NotABackup);
        }
        let mut backup: Backup = decode(&record::decode(file), 0).map_err(|why| {
            if why == Unreadable::Newer { BackupError::Newer } else { BackupError::Damaged }
        })?;
        for own in &mut backup.games.games {
            own.verdict = own.sheet.verdict(&own.game().ok_or(BackupError::Damaged)?);
        }
        Ok(backup)
    }

    /// Whether a file is meant to be a backup, sound or not.
    pub(crate) fn is_one(file: &[u8]) -> bool {
        let text = record::decode(file);
        // A record may open with a brace too, but not with a field of the envelope. An editor
        // may have sorted those.
        let head: String = text.chars().filter(|c| !c.is_whitespace()).take(16).collect();
        [r#"{"version":"#, r#"{"data":"#].iter().any(|start| head.starts_with(start))
            && text.contains(&format!("\"{SIGNATURE}\""))
    }

    pub fn text(&self) -> String {
        encode(self, None).unwrap_or_default()
    }

    pub fn unfinished(&self, mode: Mode) -> Option<&Match> {
        self.match_at(mode.into()).filter(|played| played.is_under_way())
    }

    pub(super) fn match_at(&self, venue: Venue) -> Option<&Match> {
        self.matches.get(venue as usize).unwrap_or(&self.equal).as_ref()
    }
}

impl Saves {
    pub fn backup(&self) -> Backup {
        Backup {
            format: SIGNATURE.into(),
            settings: *self.settings.get(),
            aids: *self.aids.get(),
            opener: *self.opener.get(),
            ladder: self.ladder.get().clone(),
            matches: Mode::ALL.map(|mode| self.match_at(mode.into()).cloned()),
            puzzles: self.puzzles.get().clone(),
            games: self.history.all().playable(),
            lessons: self.schooling.get().clone(),
            steps: self.steps.get().clone(),
            equal: self.match_at(Venue::Equal).cloned(),
            rating: self.shelved::<RatedGames>().into_owned(),
            training: self.shelved::<Training>().into_owned(),
            mistakes: self.shelved::<Mistakes>().into_owned(),
            passed: self.shelved::<Passed>().into_owned(),
            studies: self.studies().into_iter().cloned().collect(),
            terms: *self.terms.get(),
            language: self.language.get().clone(),
            friends: self.shelved::<Friends>().into_owned(),
            scores: self.shelved::<Scores>().into_owned(),
        }
    }

    /// Reads all that a backup holds besides the history and the studies.
    pub fn fetch_progress(&mut self, host: &mut dyn Host) {
        self.fetch::<RatedGames>(host);
        self.fetch::<Training>(host);
        self.fetch::<Mistakes>(host);
        self.fetch::<Passed>(host);
        self.fetch::<Friends>(host);
        self.fetch::<Scores>(host);
    }
}
