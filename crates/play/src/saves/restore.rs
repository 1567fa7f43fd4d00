//! Adding a backup to what is already here.

use std::collections::{HashMap, HashSet};

use super::{Backup, Merge, Saves, studies::Restored};
use crate::{
    Archived, Host, Match, Mode, StoreError, Venue,
    archive::Identity,
    friends::Friends,
    matches::{Scores, fingerprint},
    progress::{Mistakes, Passed, RatedGames, Training},
};

/// What a backup brings that is not here yet.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Additions {
    /// Finished games.
    pub games: usize,
    /// Results in the campaign's record.
    pub results: usize,
    pub stars: usize,
    /// Studies that are new.
    pub studies: usize,
    /// Studies that have more in them than those here.
    pub fuller_studies: usize,
    /// Studies that differ from those here, and are kept beside them.
    pub copied_studies: usize,
    /// Games by link that are new, or have gone further.
    pub friends: usize,
    /// Results that count for the rating.
    pub rated: usize,
    /// Games whose mistakes come back as puzzles.
    pub reviews: usize,
    /// The course's exercises, and endings.
    pub exercises: usize,
    /// Puzzles solved, revealed, or tried in the trainer.
    pub puzzles: usize,
    /// Lessons finished.
    pub lessons: usize,
    /// The venues whose unfinished game is taken up.
    pub resumed: Vec<Venue>,
    /// The venues whose unfinished game is not, because another is under way here.
    pub left_out: Vec<Venue>,
    pub other_settings: bool,
}

/// Why nothing was restored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RestoreError {
    Store(StoreError),
    /// It would overwrite a save that this version cannot read.
    Locked,
}

impl Saves {
    /// These saves with a backup added, none of it written yet.
    pub fn with(
        &mut self,
        backup: &Backup,
        with_settings: bool,
        host: &mut dyn Host,
    ) -> (Saves, Additions) {
        self.read_history(host);
        self.fetch_progress(host);
        let mut after = self.clone();
        let ids = after.add_games(backup.games.games());
        let in_campaign: HashMap<u32, u32> = (ids.iter())
            .filter(|((mode, ..), _)| *mode == Mode::Campaign as u8)
            .map(|(&(.., there), &here)| (there, here))
            .collect();
        let results = backup.ladder.renamed(|id| *in_campaign.get(&id).unwrap_or(&id));
        after.ladder.update(|ladder| ladder.merge(&results));
        after.schooling.update(|schooling| schooling.merge(&backup.lessons));
        after.steps.update(|steps| steps.merge(&backup.steps));
        after.puzzles.update(|puzzles| puzzles.restore(&backup.puzzles));
        after.change(host, |ours: &mut RatedGames| ours.merge(&backup.rating));
        after.change(host, |ours: &mut Training| ours.restore(&backup.training));
        after.change(host, |ours: &mut Mistakes| ours.merge(&backup.mistakes));
        after.change(host, |ours: &mut Passed| ours.merge(&backup.passed));
        after.change(host, |ours: &mut Friends| ours.merge(&backup.friends));
        after.change(host, |ours: &mut Scores| ours.merge(&backup.scores));
        let theirs = backup.studies.iter().filter(|it| it.count() > 0);
        let restored = Vec::from_iter(theirs.filter_map(|it| after.add_study(it, host)));
        let [studies, fuller_studies, copied_studies] =
            [Restored::New, Restored::Fuller, Restored::Copy]
                .map(|way| restored.iter().filter(|&&it| it == way).count());
        for venue in Venue::ALL {
            let Some(mut theirs) = backup.match_at(venue).cloned() else { continue };
            theirs.recall_count(&backup.ladder);
            if let Some(&id) = ids.get(&(venue.mode() as u8, theirs.seed(), theirs.id())) {
                theirs.rename(id);
            }
            after.add_match(venue, theirs);
        }
        if with_settings {
            after.settings.update(|settings| *settings = backup.settings);
            after.aids.update(|aids| *aids = backup.aids);
            after.terms.update(|terms| *terms = backup.terms);
            after.language.update(|language| language.clone_from(&backup.language));
            after.opener.update(|opener| *opener = backup.opener);
        }
        let additions =
            Additions { studies, fuller_studies, copied_studies, ..self.additions(&after, backup) };
        (after, additions)
    }

    /// Returns the id that each game goes by here. One that has parted from ours gets a new one.
    fn add_games(&mut self, theirs: &[Archived]) -> HashMap<Identity, u32> {
        let content = |own: &Archived| (own.mode as u8, own.seed, own.start, own.moves.clone());
        let ours = self.history.all().games();
        let mut known: HashMap<_, _> = ours.iter().map(|own| (content(own), own.id())).collect();
        let mut taken: HashSet<_> = ours.iter().map(Archived::identity).collect();
        let (mut ids, mut new, mut accuracies) = (HashMap::new(), Vec::new(), HashMap::new());
        for own in theirs {
            let id = *known.entry(content(own)).or_insert_with(|| {
                let mut own = own.clone();
                while !taken.insert(own.identity()) {
                    own.id = Some(fingerprint(own.id(), &own.moves));
                }
                new.push_mut(own).id()
            });
            ids.insert(own.identity(), id);
            accuracies.extend(own.accuracy.map(|value| ((own.mode as u8, own.seed, id), value)));
        }
        let learned = |own: &Archived| accuracies.get(&own.identity()).copied();
        let is_news = |own: &Archived| own.accuracy.is_none() && learned(own).is_some();
        self.history.change(&is_news, &|own| own.accuracy = learned(own));
        self.history.add(new);
        ids
    }

    /// Whichever copy of a game is kept answers for the aids that any copy has had.
    fn add_match(&mut self, venue: Venue, theirs: Match) {
        let ours = self.match_at(venue).cloned();
        let mut kept =
            ours.clone().filter(|it| !it.gives_way_to(&theirs)).unwrap_or(theirs.clone());
        let seed = kept.seed();
        if !kept.is_over() {
            let copies = ours.iter().chain([&theirs]).filter(|copy| copy.seed() == seed);
            copies.for_each(|copy| kept.add_aids(copy.aids()));
            let all = self.history.all().games().iter();
            let endings = all.filter(|own| (own.mode, own.seed) == (venue.mode(), seed));
            endings.for_each(|own| kept.add_aids((own.used_undo, own.aided, &own.hinted)));
        }
        if self.shelved::<RatedGames>().0.has(seed) {
            kept.close_rating();
        }
        self.matches[venue as usize].update(|saved| *saved = Some(kept));
    }

    fn additions(&self, after: &Saves, backup: &Backup) -> Additions {
        let more = |count: fn(&Saves) -> usize| count(after).saturating_sub(count(self));
        let unfinished = |venue| backup.match_at(venue).filter(|it| it.is_under_way());
        let has = |saves: &Saves, venue| {
            let pair = saves.match_at(venue).zip(unfinished(venue));
            pair.is_some_and(|(ours, theirs)| ours.contains(theirs))
        };
        let (resumed, left_out) = (Venue::ALL.into_iter())
            .filter(|&venue| unfinished(venue).is_some() && !has(self, venue))
            .partition(|&venue| has(after, venue));
        let here = crate::Settings { last_mode: backup.settings.last_mode, ..*self.settings.get() };
        Additions {
            games: more(|saves| saves.history.all().games().len()),
            results: more(|saves| saves.ladder.get().games()),
            stars: more(|saves| saves.ladder.get().stars()),
            rated: more(|saves| saves.shelved::<RatedGames>().0.len()),
            reviews: more(|saves| saves.shelved::<Mistakes>().games()),
            exercises: more(|saves| saves.shelved::<Passed>().len()),
            puzzles: more(|it| it.puzzles.get().marked() + it.shelved::<Training>().tries.len()),
            lessons: more(|saves| saves.schooling.get().finished.len()),
            friends: after.shelved::<Friends>().newer_than(&self.shelved()),
            resumed,
            left_out,
            other_settings: (here, *self.aids.get(), *self.opener.get())
                != (backup.settings, backup.aids, backup.opener)
                || (self.terms.get(), self.language.get()) != (&backup.terms, &backup.language),
            ..Additions::default()
        }
    }
}
