//! Whose game is being looked at. Games can share their moves, so an address may say which is meant.

use oware_rules::{
    Game,
    record::Record,
    tree::{Note, Step, Tree},
};

use super::link::{LONGEST_ADDRESS, pack, unpack, with};
use crate::{
    App, Archived, Route, Seats, Venue,
    activities::Library,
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
}

/// Where a tree is to be found on this device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Home {
    Nowhere,
    /// One of the player's games, by its id.
    Own(u32),
    /// The same, since changed. It gives only the seats.
    Altered(u32),
    /// A study's id, and a game in it.
    Study(u32, usize),
    Imported(usize),
}

impl Subject {
    fn new(mut tree: Tree, line: &Game, seats: Seats, home: Home) -> Subject {
        if tree.add(line).is_none() {
            tree = line.clone().into();
        }
        Subject { record: tree.record(line), tree, seats, home }
    }

    /// One of the player's games, or a line that leaves it.
    pub(crate) fn own(own: &Archived, game: &Game) -> Subject {
        let record = own.record().unwrap_or(Record { game: game.clone(), ..Record::default() });
        let home = if record.game == *game { Home::Own } else { Home::Altered };
        Subject::new(record.into(), game, own.seats(), home(own.id()))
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

impl Home {
    /// For this device. It holds the tree too, unless that is too big.
    pub fn address(self, tree: &Tree, route: &Route) -> String {
        let packed = self.packed(tree, route);
        let is_too_big = packed.as_ref().is_some_and(|it| it.len() > LONGEST_ADDRESS);
        let name = match self {
            Home::Own(id) | Home::Altered(id) => Some(format!("own={id}")),
            Home::Study(id, game) => Some(format!("study={id}&game={game}")),
            Home::Imported(index) if is_too_big => Some(format!("import={index}")),
            _ => None,
        };
        with(with(route.hash(), name), packed.filter(|_| !is_too_big))
    }

    /// For any device, however long it is.
    pub fn link(self, tree: &Tree, route: &Route) -> String {
        with(route.hash(), self.packed(tree, route))
    }

    /// `None` if the route's own moves say it all.
    fn packed(self, tree: &Tree, route: &Route) -> Option<String> {
        let is_main =
            matches!(route, Route::Review(it) | Route::Analysis(it, _) if *it == tree.main_line());
        let is_plain =
            is_main && (matches!(self, Home::Own(_)) || tree.tags().is_empty() && is_bare(tree));
        (!is_plain).then(|| format!("tree={}", pack(tree)))
    }
}

/// Whether it is one line, with no notes.
fn is_bare(tree: &Tree) -> bool {
    let mut steps = tree.steps().into_iter().chain([Step::Move(Default::default())]);
    steps.all(|step| matches!(step, Step::Move(node) if *tree.note(node) == Note::default()))
}

impl From<Tree> for Subject {
    fn from(tree: Tree) -> Subject {
        let line = tree.main_line();
        Subject::new(tree, &line, Seats::TWO_PEOPLE, Home::Nowhere)
    }
}

impl From<Game> for Subject {
    fn from(game: Game) -> Subject {
        Tree::from(game).into()
    }
}

impl App {
    /// What an address means. A kept study outranks the address's own copy, which may be stale.
    pub fn subject(&self, game: &Game, hash: &str) -> Subject {
        let number = |name| field(split(hash).1, name)?.parse::<u32>().ok();
        let of = |tree, home| Subject::new(tree, game, Seats::TWO_PEOPLE, home);
        let kept = |id| {
            let at = number("game").unwrap_or(0) as usize;
            let tree = self.study(id)?.tree(at)?;
            // A line that the address's copy has, and the study has not, has been deleted since.
            let is_old = unpack(hash).is_none_or(|old| old.game(old.find(game)) == *game);
            let line = if is_old { tree.game(tree.find(game)) } else { game.clone() };
            Some(Subject::new(tree, &line, Seats::TWO_PEOPLE, Home::Study(id, at)))
        };
        let imported = |at: u32| {
            let tree = self.activity::<Library>()?.imported().get(at as usize)?;
            Some(of(tree.clone(), Home::Imported(at as usize)))
        };
        let on_boards = Vec::from_iter(Venue::ALL.into_iter().filter_map(|venue| {
            let played = self.match_at(venue).filter(|it| it.game().plies() > 0)?;
            Some(Archived::of(played, venue.mode(), self.now().day(), 0))
        }));
        let all = || self.archive().games().iter().rev().chain(&on_boards);
        let named = || all().filter(|it| Some(it.id()) == number("own"));
        let linked = |tree| match named().next() {
            Some(own) => Subject::new(tree, game, own.seats(), Home::Altered(own.id())),
            None => of(tree, Home::Nowhere),
        };
        let own = || {
            (named().find(|it| it.is(game)).or(named().next()))
                .or_else(|| self.archive().find(game))
                .or_else(|| on_boards.iter().find(|it| it.is(game)))
        };
        (number("study").and_then(kept))
            .or_else(|| unpack(hash).map(linked))
            .or_else(|| number("import").and_then(imported))
            .or_else(|| own().map(|own| Subject::own(own, game)))
            .unwrap_or_else(|| game.clone().into())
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
        let (game, (moves, _)) = (tree.main_line(), tree.extent());
        let route =
            if moves > game.plies() { Route::Analysis(game, 0) } else { Route::to_look_at(game) };
        Some(Home::Imported(index).address(tree, &route))
    }
}
