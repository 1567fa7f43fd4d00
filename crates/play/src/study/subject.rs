//! Whose game is being looked at. Games can share their moves, so an address may say which is meant.

use oware_rules::{Game, record::Record, tree::Tree};

use super::{
    Home,
    link::{unpack, with},
};
use crate::{
    App, Archived, Host, Route, Seats, Venue,
    activities::Library,
    matches::fingerprint,
    route::{field, split},
};

/// A line of play, with its names, notes and other lines as far as they are known.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Subject {
    pub record: Record,
    pub tree: Tree,
    pub seats: Seats,
    pub(crate) home: Home,
    /// The address has its notes, and is left as it is so that it can be passed on or bookmarked.
    pub(crate) is_linked: bool,
}

impl Subject {
    fn new(mut tree: Tree, line: &Game, seats: Seats, home: Home) -> Subject {
        if tree.add(line).is_none() {
            tree = line.clone().into();
        }
        Subject { record: tree.record(line), tree, seats, home, is_linked: false }
    }

    /// One of the player's games, or a line that leaves it.
    pub(crate) fn own(own: &Archived, game: &Game) -> Subject {
        let record = own.record().unwrap_or(Record { game: game.clone(), ..Record::default() });
        Subject::new(
            record.into(),
            game,
            own.seats(),
            Home { own: Some(own.id()), ..Home::default() },
        )
    }

    /// What the record says after this many moves.
    pub(crate) fn comments(&self, plies: usize) -> impl Iterator<Item = &str> {
        self.record.comments.iter().filter(move |it| it.0 == plies).map(|(_, text)| text.as_str())
    }

    /// An address that keeps the seats and the whole tree.
    pub(crate) fn address(&self, route: &Route) -> String {
        self.home.address(&self.tree, route)
    }

    /// A link to its review for someone else, and what a file of it would hold.
    pub fn shared(&self) -> (String, Tree) {
        let route = Route::Review(self.record.game.clone());
        (self.home.link(&self.tree, &route), self.tree.clone())
    }
}

impl From<Tree> for Subject {
    fn from(tree: Tree) -> Subject {
        let line = tree.main_line();
        Subject::new(tree, &line, Seats::TWO_PEOPLE, Home::default())
    }
}

impl From<Game> for Subject {
    fn from(game: Game) -> Subject {
        Tree::from(game).into()
    }
}

impl App {
    /// What an address means. A tree that is not the player's game or study is held by this tab.
    pub fn subject(&mut self, game: &Game, hash: &str, host: &mut dyn Host) -> Subject {
        self.apply(host, |cx| {
            cx.read_history();
            cx.read_studies();
        });
        let query = split(hash).1;
        let number = |name| field(query, name)?.parse::<u32>().ok();
        let on_boards = Vec::from_iter(Venue::ALL.into_iter().filter_map(|venue| {
            let played = self.match_at(venue).filter(|it| it.game().plies() > 0)?;
            Some(Archived::of(played, venue.mode(), self.now().day(), 0))
        }));
        let all = || self.archive().games().iter().rev().chain(&on_boards);
        let named = || all().filter(|it| Some(it.id()) == number("own"));
        let named = named().find(|it| it.is(game)).or(named().next());
        let seats = named.map_or(Seats::TWO_PEOPLE, Archived::seats);
        let home = Home { own: named.map(Archived::id), ..Home::default() };

        let at = number("game").unwrap_or(0) as usize;
        if let Some((id, tree)) =
            number("study").and_then(|id| Some((id, self.study(id)?.tree(at)?)))
        {
            // A line that the study lacks has been deleted since, unless the address brings it.
            let line = if field(query, "line").is_some() {
                game.clone()
            } else {
                tree.game(tree.find(game))
            };
            return Subject::new(tree, &line, seats, Home { study: Some((id, at)), ..home });
        }
        let linked = unpack(hash);
        let imported =
            || self.activity::<Library>()?.imported().get(number("import")? as usize).cloned();
        let tree =
            linked.clone().or_else(|| self.saves.held(number("held")?, host)).or_else(imported);
        let own = || {
            named
                .or_else(|| self.archive().find(game))
                .or_else(|| on_boards.iter().find(|it| it.is(game)))
        };
        let mut subject = match (tree, own()) {
            (Some(tree), _) => Subject::new(tree, game, seats, home),
            (None, Some(own)) => return Subject::own(own, game),
            (None, None) => game.clone().into(),
        };
        (subject.home.held, subject.is_linked) =
            (Some(self.hold(&subject.tree, host)), linked.is_some());
        subject
    }

    /// The address that opens a tree from elsewhere.
    pub fn address_of(&mut self, tree: &Tree, route: &Route, host: &mut dyn Host) -> String {
        Home { held: Some(self.hold(tree, host)), ..Home::default() }.address(tree, route)
    }

    fn hold(&mut self, tree: &Tree, host: &mut dyn Host) -> u32 {
        let text = format!("{tree:#}");
        let id = fingerprint(0, &text);
        self.saves.hold(id, text, host);
        id
    }

    /// The address of one of the player's games.
    pub fn own_address(&self, own: &Archived) -> Option<String> {
        let game = own.game()?;
        let is_plain = self.archive().find(&game) == Some(own);
        let hash = Route::to_look_at(game).hash();
        Some(with(hash, (!is_plain).then(|| format!("own={}", own.id()))))
    }

    /// The address of an imported game. Bare moves are taken for the player's game with those moves.
    pub fn imported_address(&self, index: usize) -> Option<String> {
        let tree = self.activity::<Library>()?.imported().get(index)?;
        let route = Route::to_import(tree);
        let is_bare = *tree == tree.main_line().into();
        Some(with(route.hash(), (!is_bare).then(|| format!("import={index}"))))
    }
}
