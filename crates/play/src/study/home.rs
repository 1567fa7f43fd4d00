//! Where a tree is to be found on this device. An address names that, and never holds the notes,
//! since a browser's history keeps every address and may send it elsewhere.

use oware_rules::tree::{Note, Step, Tree};

use super::link::{pack, with};
use crate::Route;

/// The tags that say how a game was stopped.
const ENDING: [&str; 2] = ["Result", "Termination"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Home {
    /// The player's game that it began as, which gives it its seats.
    pub own: Option<u32>,
    /// A study's id, and a game in it.
    pub study: Option<(u32, usize)>,
    /// This tab holds it under this number, and has more of it than any study.
    pub held: Option<u32>,
}

impl Home {
    pub fn address(self, tree: &Tree, route: &Route) -> String {
        let is_new = |game| tree.game(tree.find(game)) != *game;
        let place = match (self.held, self.study) {
            (Some(_), _) if self.own.is_none() && says_it_all(route, tree) => None,
            (Some(id), _) => Some(format!("held={id}")),
            (_, Some((id, game))) => {
                let adds = matches!(route, Route::Analysis(line, _) if is_new(line));
                Some(format!("study={id}&game={game}{}", if adds { "&line=new" } else { "" }))
            }
            _ => None,
        };
        with(with(route.hash(), self.own.map(|id| format!("own={id}"))), place)
    }

    /// For any device. The player's own game goes with its ending, and without its names or times.
    pub fn link(self, tree: &Tree, route: &Route) -> String {
        let mut shared = tree.clone();
        if self.own.is_some() && (self.study, self.held) == (None, None) && is_main(route, tree) {
            shared = tree.main_line().into();
            let tags = ENDING.into_iter().filter_map(|name| Some((name, tree.tag(name)?)));
            tags.for_each(|(name, value)| shared.set_tag(name, value));
        }
        with(
            route.hash(),
            (!says_it_all(route, &shared)).then(|| format!("tree={}", pack(&shared))),
        )
    }
}

fn is_main(route: &Route, tree: &Tree) -> bool {
    matches!(route, Route::Review(it) | Route::Analysis(it, _) if *it == tree.main_line())
}

/// Whether the tree is just the route's moves.
fn says_it_all(route: &Route, tree: &Tree) -> bool {
    let mut steps = tree.steps().into_iter().chain([Step::Move(Default::default())]);
    is_main(route, tree)
        && tree.tags().is_empty()
        && steps.all(|step| matches!(step, Step::Move(node) if *tree.note(node) == Note::default()))
}
