//! Whose game is being looked at. Games can share their moves, so an address may say which is meant.

use oware_rules::{
    Game, Side,
    record::Record,
    tree::{Note, Step, Tree},
};

use super::Study;
use crate::{
    Context, Mode, Route,
    board::Players,
    game::{Finished, history},
    route::{Home, Query},
    store::fingerprint,
};

/// The longest link that is offered for sharing.
pub const LONGEST_LINK: usize = 8_000;
/// The longest that every common messenger sends whole. It is Discord's limit.
pub const MESSENGER_LINK: usize = 2_000;
/// The tags that say how a game was stopped.
const ENDING: [&str; 2] = ["Result", "Termination"];

/// A line of play, with its players, notes and other lines as far as they are known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Subject {
    pub record: Record,
    pub tree: Tree,
    pub players: Players,
    pub(crate) home: Home,
    /// The side whose row is nearest.
    pub(crate) facing: Side,
    /// The address that it came by, if that has its notes. It is left as it is, so that it can be
    /// passed on or bookmarked.
    pub(crate) link: Option<Query>,
}

impl Subject {
    /// What an address means. A tree that is not the player's game or study is held by this tab.
    pub fn at(game: &Game, query: &Query, imported: &[Tree], cx: &Context) -> Subject {
        let on_boards =
            || Mode::boards().filter_map(|it| Some(Finished::of(&cx.match_at(it)?, cx)));
        let all = || on_boards().filter(|it| !it.moves.is_empty()).chain(history::games(&cx.store));
        let named = query.home.own.and_then(|id| {
            let with_its_id = || all().filter(|it| it.id() == id);
            with_its_id().find(|it| it.is(game)).or_else(|| with_its_id().next())
        });
        let linked = query.unpack();
        let held = || cx.host.held(&query.home.held?.to_string())?.parse().ok();
        let kept = query.home.study.and_then(|(id, at)| Study::get(id, &cx.store)?.tree(at));
        let other =
            || linked.clone().or_else(held).or_else(|| imported.get(query.home.import?).cloned());

        let mut subject = if let Some(tree) = kept {
            // A line that the study lacks has been deleted since, unless the address brings it.
            let line = if query.is_new_line { game.clone() } else { tree.game(tree.find(game)) };
            Subject::new(
                tree,
                &line,
                named.as_ref(),
                Home { study: query.home.study, ..Home::default() },
            )
        } else if let Some(tree) = other() {
            let subject = Subject::new(tree, game, named.as_ref(), Home::default()).held(cx);
            Subject { link: linked.map(|_| query.clone()), ..subject }
        } else if let Some(own) = named.or_else(|| all().find(|it| game.plies() > 0 && it.is(game)))
        {
            Subject::own(&own, game)
        } else {
            Subject::from(Tree::from(game.clone())).held(cx)
        };
        subject.facing = query.side.unwrap_or(subject.facing);
        subject
    }

    /// One of the player's games, or a line that leaves it.
    pub(crate) fn own(own: &Finished, game: &Game) -> Subject {
        let record = own.record().unwrap_or(Record { game: game.clone(), ..Record::default() });
        Subject::new(record.into(), game, Some(own), Home::default())
    }

    /// The address of a tree from a file or from the editor, after this many moves of its main line.
    pub fn query_for(tree: &Tree, plies: usize, cx: &Context) -> Query {
        Subject::from(tree.clone()).held(cx).query(&tree.main_line(), plies)
    }

    /// A link to its review for someone else, and what a file of it would hold.
    pub fn shared(&self) -> (Query, Tree) {
        let game = &self.record.game;
        let side = Some(self.facing).filter(|&it| it == Side::North);
        (Query { side, ..link(self.home, &self.tree, game, game.plies()) }, self.tree.clone())
    }

    /// An address on this device, which keeps the players, the way round and the whole tree.
    pub(crate) fn query(&self, line: &Game, plies: usize) -> Query {
        let side = Some(self.facing).filter(|&it| it != self.players.facing(false));
        Query { side, ..query(self.home, &self.tree, line, plies) }
    }

    pub(crate) fn flip(&mut self) {
        self.facing = !self.facing;
    }

    /// What the record says after this many moves.
    pub(crate) fn comments(&self, plies: usize) -> impl Iterator<Item = &str> {
        self.record.comments.iter().filter(move |it| it.0 == plies).map(|(_, text)| text.as_str())
    }

    fn new(mut tree: Tree, line: &Game, own: Option<&Finished>, home: Home) -> Subject {
        if tree.add(line).is_none() {
            tree = line.clone().into();
        }
        let record = tree.record(line);
        let (players, home) = (
            own.map_or_else(|| Players::of(&record), |it| it.players),
            Home { own: own.map(Finished::id), ..home },
        );
        let facing = players.facing(own.is_some_and(|it| it.is_flipped));
        Subject { record, tree, players, home, facing, link: None }
    }

    fn held(mut self, cx: &Context) -> Subject {
        let text = format!("{:#}", self.tree);
        cx.host.hold(&self.home.held.insert(fingerprint(0, &text)).to_string(), &text);
        self
    }
}

impl From<Tree> for Subject {
    fn from(tree: Tree) -> Subject {
        let line = tree.main_line();
        Subject::new(tree, &line, None, Home::default())
    }
}

/// A record's review, or the analysis board if it has other lines. Bare moves are taken for the
/// player's game with those moves.
pub fn route_to(tree: &Tree, home: Home) -> Route {
    let game = tree.main_line();
    let home = if says_it_all(&game, tree) { Home::default() } else { home };
    match tree.extent() {
        (moves, _) if moves > game.plies() => {
            Route::Analysis(Query { home, ..Query::at(&game, 0) })
        }
        _ => Route::to_look_at(&game, home),
    }
}

/// For this device.
pub(super) fn query(home: Home, tree: &Tree, line: &Game, plies: usize) -> Query {
    let home = match home.held {
        Some(_) if home.own.is_none() && says_it_all(line, tree) => Home::default(),
        Some(_) => Home { study: None, ..home },
        None => home,
    };
    let is_new_line = home.study.is_some() && tree.game(tree.find(line)) != *line;
    Query { home, is_new_line, ..Query::at(line, plies) }
}

/// For any device. The player's own game goes with its ending, and without its names or times.
pub(super) fn link(home: Home, tree: &Tree, line: &Game, plies: usize) -> Query {
    if home.own.is_none() || (home.study, home.held) != (None, None) || *line != tree.main_line() {
        return link_to(tree, line, plies);
    }
    let mut bare = Tree::from(line.clone());
    let tags = ENDING.into_iter().filter_map(|name| Some((name, tree.tag(name)?)));
    tags.for_each(|(name, value)| bare.set_tag(name, value));
    link_to(&bare, line, plies)
}

pub fn link_to(tree: &Tree, line: &Game, plies: usize) -> Query {
    let query = Query::at(line, plies);
    if says_it_all(line, tree) { query } else { query.with_tree(tree) }
}

/// Whether the tree is just these moves.
fn says_it_all(line: &Game, tree: &Tree) -> bool {
    let mut steps = tree.steps().into_iter().chain([Step::Move(Default::default())]);
    *line == tree.main_line()
        && tree.tags().is_empty()
        && steps.all(|step| matches!(step, Step::Move(node) if *tree.note(node) == Note::default()))
}
