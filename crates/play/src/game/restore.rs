//! Adding a backup's games to those that are here.

use std::collections::{HashMap, HashSet};

use oware_rules::Position;

use super::{Finished, Games, Ratings, history, matches::Match};
use crate::{
    Mode, Venue,
    store::{Additions, Backup, Store, fingerprint},
};

/// Two finished games are the same if this is.
type Content = (Venue, u32, Position, String);

/// A game that has parted from one here gets a new id.
pub fn finished(store: &mut Store, backup: &Backup, additions: &mut Additions) {
    let ours = Vec::from_iter(history::games(store));
    let mut known: HashSet<_> = ours.iter().map(content).collect();
    let mut taken: HashSet<_> = ours.iter().map(Finished::identity).collect();
    let (mut new, mut accuracies) = (Vec::new(), HashMap::new());
    for mut own in theirs(backup) {
        accuracies.extend(own.accuracy.map(|value| (content(&own), value)));
        if known.insert(content(&own)) {
            while !taken.insert(own.identity()) {
                own.id = Some(fingerprint(own.id(), &own.moves));
            }
            new.push(own);
        }
    }
    let learned = |own: &Finished| own.accuracy.or_else(|| accuracies.get(&content(own)).copied());
    history::change(&|own| learned(own) != own.accuracy, &|own| own.accuracy = learned(own), store);
    additions.add("backup.games", new.len());
    history::add(new, store);
}

/// The id that each of a backup's games goes by here, once they have been added.
pub fn ids_here(store: &Store, backup: &Backup) -> HashMap<(Venue, u32), u32> {
    let here: HashMap<_, _> = history::games(store).map(|own| (content(&own), own.id())).collect();
    theirs(backup)
        .filter_map(|own| Some(((own.venue, own.id()), *here.get(&content(&own))?)))
        .collect()
}

/// A game under way gives way only to a longer copy of itself.
pub fn boards(store: &mut Store, backup: &Backup, additions: &mut Additions) {
    let ids = ids_here(store, backup);
    for mode @ Mode { venue, .. } in Mode::boards() {
        let Some(mut theirs) = backup.get_at::<Option<Match>>(&mode.id()) else { continue };
        if let Some(counted) = &mut theirs.counted {
            counted.id = ids.get(&(venue, counted.id)).copied().unwrap_or(counted.id);
        }
        theirs.is_rated &=
            theirs.is_over() || store.get::<Ratings>().verdict(theirs.seed).is_none();
        let ours = store.get_at::<Option<Match>>(&mode.id());
        let (is_taken, is_news) = match &*ours {
            Some(ours) => (gives_way(ours, &theirs), !contains(ours, &theirs)),
            None => (true, true),
        };
        if is_news && theirs.is_under_way() {
            if is_taken { &mut additions.resumed } else { &mut additions.left_out }.push(mode);
        }
        if is_taken {
            store.change_at(&mode.id(), |it| *it = Some(theirs));
        }
    }
}

fn theirs(backup: &Backup) -> impl Iterator<Item = Finished> {
    backup.all::<Games>().flat_map(|list| list.games)
}

fn content(own: &Finished) -> Content {
    (own.venue, own.seed, own.start(), own.moves.clone())
}

/// Whether every move of theirs is one of ours, undone or not.
fn contains(ours: &Match, theirs: &Match) -> bool {
    ours.seed == theirs.seed && ours.timeline.whole().continues(theirs.game())
}

/// Whether theirs can take the place of ours without costing the player a move.
fn gives_way(ours: &Match, theirs: &Match) -> bool {
    let is_behind = ours.seed == theirs.seed && theirs.game().continues(ours.game());
    let is_idle = !ours.is_under_way() && (theirs.is_under_way() || !ours.is_over());
    !contains(ours, theirs) && (is_behind || is_idle)
}
