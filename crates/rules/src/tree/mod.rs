//! A game with its side lines, and a note at any move. `Display` writes it as OGN, and
//! [`read_trees`](crate::record::read_trees) reads that back.
//!
//! ```
//! use oware_rules::{Game, Position, tree::Tree};
//!
//! let mut tree = Tree::from(Game::replay(Position::START, "Fb")?);
//! let other = tree.add(&Game::replay(Position::START, "Fc")?).unwrap();
//! tree.note_mut(other).set_comment("Safer");
//! assert!(tree.to_string().ends_with("1. F b ( 1... c { Safer } )\n"));
//! # Ok::<(), oware_rules::ReplayError>(())
//! ```

mod note;
mod walk;

pub use note::{Mark, Note};
pub use walk::Step;

use crate::{
    Game, House, Position, Sowing,
    record::{Record, commands, is_known},
};

/// A place in one tree, which stays the same as lines come and go. A [`Game`] is the path to it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Node(pub usize);

/// Lines of play from one position.
#[derive(Clone, Debug)]
pub struct Tree {
    start: Position,
    tags: Vec<(String, String)>,
    /// A line that is removed stays here, out of reach.
    slots: Vec<Slot>,
}

#[derive(Clone, Debug, Default)]
struct Slot {
    parent: Node,
    sowing: Option<Sowing>,
    children: Vec<Node>,
    note: Note,
}

impl Node {
    /// Before the first move.
    pub const START: Node = Node(0);
}

impl Tree {
    /// With no moves.
    pub fn new(start: Position) -> Tree {
        Tree { start: Game::new(start).start(), tags: Vec::new(), slots: vec![Slot::default()] }
    }

    /// The position before the first move.
    pub fn start(&self) -> Position {
        self.start
    }

    /// The names and values that are known.
    pub fn tags(&self) -> &[(String, String)] {
        &self.tags
    }

    /// A tag's value, whatever the case of its name.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|it| it.0.eq_ignore_ascii_case(name)).map(|it| it.1.as_str())
    }

    /// An empty value takes the tag away. A tag is one line, with plain quotes.
    pub fn set_tag(&mut self, name: &str, value: &str) {
        self.tags.retain(|it| !it.0.eq_ignore_ascii_case(name));
        self.push_tag(name, value);
    }

    pub(crate) fn push_tag(&mut self, name: &str, value: &str) {
        let value: String = value.chars().filter_map(visible).collect();
        let value = value.trim().replace(['“', '”', '„'], "\"");
        if is_known(&value) {
            self.tags.push((name.into(), value));
        }
    }

    /// The move that leads here.
    pub fn sowing(&self, node: Node) -> Option<Sowing> {
        self.slot(node).sowing
    }

    /// The place before it.
    pub fn parent(&self, node: Node) -> Node {
        self.slot(node).parent
    }

    /// The moves that follow it, the main one first.
    pub fn children(&self, node: Node) -> &[Node] {
        &self.slot(node).children
    }

    /// What is written and drawn here.
    pub fn note(&self, node: Node) -> &Note {
        &self.slot(node).note
    }

    /// The same, to change.
    pub fn note_mut(&mut self, node: Node) -> &mut Note {
        &mut self.slot_mut(node).note
    }

    /// The places after each of the moves that lead to one.
    pub fn path(&self, node: Node) -> Vec<Node> {
        let back = std::iter::successors(Some(node), |&it| Some(self.parent(it)));
        let mut path: Vec<_> = back.take_while(|&it| it != Node::START).collect();
        path.reverse();
        path
    }

    /// The game that leads to a place.
    pub fn game(&self, node: Node) -> Game {
        let mut game = Game::new(self.start);
        self.path(node).into_iter().filter_map(|it| self.sowing(it)).for_each(|it| game.push(it));
        game
    }

    /// Where the main moves from a place end.
    pub fn end(&self, node: Node) -> Node {
        let onwards = std::iter::successors(Some(node), |&it| self.children(it).first().copied());
        onwards.last().unwrap_or(node)
    }

    /// The game itself.
    pub fn main_line(&self) -> Game {
        self.game(self.end(Node::START))
    }

    /// The place that a game leads to, or the furthest along it that is here.
    pub fn find(&self, game: &Game) -> Node {
        let step = |node: &mut Node, house| self.child(*node, house).inspect(|&next| *node = next);
        let moves = game.moves().filter(|_| game.start() == self.start);
        moves.scan(Node::START, step).last().unwrap_or_default()
    }

    /// Adds those of a game's moves that are new. `None` if it starts somewhere else.
    pub fn add(&mut self, game: &Game) -> Option<Node> {
        let sowings = (game.start() == self.start).then(|| game.sowings().iter())?;
        Some(sowings.fold(Node::START, |node, &sowing| self.grow(node, sowing)))
    }

    /// Takes a move away, and all that follows it.
    pub fn remove(&mut self, node: Node) {
        self.slot_mut(self.parent(node)).children.retain(|&it| it != node);
    }

    /// The first move of the side line that a place is in. `None` on the main line.
    pub fn branch(&self, node: Node) -> Option<Node> {
        self.path(node).into_iter().rfind(|it| self.children(self.parent(*it)).first() != Some(it))
    }

    /// Puts the side line that a place is in before the line that it leaves.
    pub fn promote(&mut self, node: Node) {
        if let Some(branch) = self.branch(node) {
            self.remove(branch);
            self.slot_mut(self.parent(branch)).children.insert(0, branch);
        }
    }

    /// One line, with its comments. The result belongs to the main line alone.
    pub fn record(&self, line: &Game) -> Record {
        let places = [Node::START].into_iter().chain(self.path(self.find(line))).enumerate();
        let comments = places.map(|(plies, node)| (plies, self.note(node).comment().to_string()));
        let is_main = *line == self.main_line();
        let tags = self.tags.iter().filter(|it| is_main || !it.0.eq_ignore_ascii_case("Result"));
        Record {
            game: line.clone(),
            tags: tags.cloned().collect(),
            comments: comments.filter(|it| !it.1.is_empty()).collect(),
        }
    }

    pub(crate) fn grow(&mut self, parent: Node, sowing: Sowing) -> Node {
        self.child(parent, sowing.origin()).unwrap_or_else(|| {
            let node = Node(self.slots.len());
            self.slots.push(Slot { parent, sowing: Some(sowing), ..Slot::default() });
            self.slot_mut(parent).children.push(node);
            node
        })
    }

    fn child(&self, node: Node, house: House) -> Option<Node> {
        let is_it = |&child: &Node| self.sowing(child).is_some_and(|it| it.origin() == house);
        self.children(node).iter().copied().find(is_it)
    }

    /// A place from some other tree is taken for the start.
    fn slot(&self, node: Node) -> &Slot {
        self.slots.get(node.0).unwrap_or(&self.slots[0])
    }

    fn slot_mut(&mut self, node: Node) -> &mut Slot {
        let index = if node.0 < self.slots.len() { node.0 } else { 0 };
        &mut self.slots[index]
    }
}

impl From<Game> for Tree {
    fn from(game: Game) -> Tree {
        let mut tree = Tree::new(game.start());
        tree.add(&game);
        tree
    }
}

/// A result that only repeats the score is left out, so that it follows the moves as they change.
impl From<Record> for Tree {
    fn from(Record { game, tags, comments }: Record) -> Tree {
        let score = game.outcome().map(|it| ("Result".to_string(), it.score.to_string()));
        let mut tree = Tree::from(game);
        for tag in tags.iter().filter(|&tag| Some(tag) != score.as_ref()) {
            tree.push_tag(&tag.0, &tag.1);
        }
        for (plies, text) in comments {
            commands::read(&text, tree.note_mut(Node(plies)));
        }
        tree
    }
}

/// A letter as it is kept: the reader drops those of no width.
fn visible(letter: char) -> Option<char> {
    match letter {
        '\u{feff}' | '\u{200b}' => None,
        letter => Some(if letter.is_control() { ' ' } else { letter }),
    }
}
