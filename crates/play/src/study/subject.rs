//! Whose game is being looked at. Games can share their moves, so an address may say which is meant.

use oware_rules::{Game, record::Record};

use crate::{
    App, Archived, Route, Seats, Venue,
    activities::Library,
    route::{field, split},
};

/// A game with its names and comments, as far as they are known.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Subject {
    pub record: Record,
    pub seats: Seats,
    /// The field of an address that names it.
    name: Option<String>,
}

impl Subject {
    /// One of the player's games, or a line that leaves it.
    pub(crate) fn own(own: &Archived, game: &Game) -> Subject {
        let record = own.record().filter(|it| it.game == *game);
        let record = record.unwrap_or(Record { game: game.clone(), ..Record::default() });
        Subject { record, seats: own.seats(), name: Some(format!("own={}", own.id())) }
    }

    /// What the record says after this many moves.
    pub(crate) fn comments(&self, plies: usize) -> impl Iterator<Item = &str> {
        self.record.comments.iter().filter(move |it| it.0 == plies).map(|(_, text)| text.as_str())
    }

    /// An address that keeps these seats and names.
    pub(crate) fn address(&self, route: &Route) -> String {
        address(route, self.name.clone())
    }
}

impl From<Record> for Subject {
    fn from(record: Record) -> Subject {
        Subject { record, seats: Seats::TWO_PEOPLE, name: None }
    }
}

impl From<Game> for Subject {
    fn from(game: Game) -> Subject {
        Record { game, ..Record::default() }.into()
    }
}

impl App {
    /// The game at an address: one of the player's own if it can be, or else an imported one.
    pub fn subject(&self, game: &Game, hash: &str) -> Subject {
        let number = |name| field(split(hash).1, name)?.parse::<u32>().ok();
        let imported = self.activity().map_or(&[][..], Library::imported);
        let own = |own: &Archived| Subject::own(own, game);
        let import = |at: usize| {
            let record = imported.get(at).filter(|record| record.game == *game)?;
            Some(Subject { name: Some(format!("import={at}")), ..record.clone().into() })
        };
        let finished = || self.archive().games().iter().rev();
        let named = || finished().filter(|it| Some(it.id()) == number("own"));
        let on_a_board = |venue: Venue| {
            let played = self.match_at(venue).filter(|it| it.game() == game && game.plies() > 0)?;
            Some(own(&Archived::of(played, venue.mode(), self.now().day(), 0)))
        };
        (number("import").and_then(|at| import(at as usize)))
            .or_else(|| named().find(|it| it.is(game)).or(named().next()).map(own))
            .or_else(|| self.archive().find(game).map(own))
            .or_else(|| Venue::ALL.into_iter().find_map(on_a_board))
            .or_else(|| (0..imported.len()).find_map(import))
            .unwrap_or_else(|| game.clone().into())
    }

    /// The address of one of the player's games.
    pub fn own_address(&self, own: &Archived) -> Option<String> {
        let game = own.game()?;
        let is_plain = self.archive().find(&game) == Some(own);
        Some(address(&Route::to_look_at(game), (!is_plain).then(|| format!("own={}", own.id()))))
    }

    /// The address of an imported game. Bare moves are taken for the player's game with those moves.
    pub fn imported_address(&self, index: usize) -> Option<String> {
        let record = self.activity::<Library>()?.imported().get(index)?;
        let is_bare = record.comments.is_empty()
            && record.tags.iter().all(|(name, _)| name == "Result" || record.tag(name).is_none());
        let is_plain = is_bare && self.archive().find(&record.game).is_some()
            || self.subject(&record.game, "").record == *record;
        let route = Route::to_look_at(record.game.clone());
        Some(address(&route, (!is_plain).then(|| format!("import={index}"))))
    }
}

fn address(route: &Route, field: Option<String>) -> String {
    let hash = route.hash();
    match field {
        Some(field) => format!("{hash}{}{field}", if hash.contains('?') { '&' } else { '?' }),
        None => hash,
    }
}
