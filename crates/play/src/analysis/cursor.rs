//! A tree of moves, a place in it, and what the engine says there.

use oware_rules::{
    Game,
    record::{MAX_BYTES, MAX_NESTING, MAX_PLIES},
    tree::{Node, Tree},
};

use super::{Edit, Thinking};

const UNDOS: usize = 100;
/// This leaves room in a file for the move numbers and spaces that a tree's brief text has not.
const LONGEST_TEXT: usize = MAX_BYTES / 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cursor {
    pub tree: Tree,
    /// The tree, as it is kept. It changes whenever the tree does.
    pub text: String,
    /// The moves being stepped through, and the place after each.
    pub line: Game,
    path: Vec<Node>,
    pub plies: usize,
    /// The text and the board before each edit.
    undos: Vec<(String, Game)>,
    typing_in: Option<&'static str>,
    pub(super) search: Thinking,
}

impl Cursor {
    /// It starts after `cursor` moves of one of the tree's lines.
    pub(crate) fn new(tree: Tree, game: Game, cursor: usize) -> Cursor {
        let end = tree.end(tree.find(&game));
        Cursor {
            text: format!("{tree:#}"),
            line: tree.game(end),
            path: tree.path(end),
            plies: cursor.min(game.plies()),
            tree,
            undos: Vec::new(),
            typing_in: None,
            search: Thinking::default(),
        }
    }

    /// The move on the board.
    pub fn node(&self) -> Node {
        self.path.iter().take(self.plies).next_back().copied().unwrap_or_default()
    }

    pub fn shown(&self) -> Game {
        self.line.until(self.plies)
    }

    pub fn can_undo(&self) -> bool {
        !self.undos.is_empty()
    }

    pub(crate) fn seek(&mut self, plies: usize) {
        let cursor = plies.min(self.line.plies());
        if cursor != self.plies {
            (self.plies, self.search, self.typing_in) = (cursor, Thinking::default(), None);
        }
    }

    /// Going back along a side line keeps it, so that forward comes the same way.
    pub(crate) fn visit(&mut self, node: Node) {
        match self.path.iter().position(|&it| it == node) {
            Some(index) => self.seek(index + 1),
            None => self.follow(node),
        }
    }

    /// Goes to another of the moves that were tried in place of this one.
    pub(crate) fn switch(&mut self, by: isize) {
        let all = self.tree.children(self.tree.parent(self.node()));
        let at = all.iter().position(|&it| it == self.node());
        if let Some(&other) = at.and_then(|at| all.get(at.checked_add_signed(by)?)) {
            self.visit(other);
        }
    }

    /// Returns false, having changed nothing, if a file could no longer hold the tree.
    pub(crate) fn edit(&mut self, edit: &Edit) -> bool {
        let mut tree = self.tree.clone();
        let node = edit.apply(&mut tree, self.node());
        let (text, (moves, nesting)) = (format!("{tree:#}"), tree.extent());
        let is_too_long = text.len() > LONGEST_TEXT.max(self.text.len());
        if moves > MAX_PLIES || nesting > MAX_NESTING || is_too_long {
            return false;
        }
        let line = self.line.clone();
        if text != self.text {
            if edit.field().is_none() || edit.field() != self.typing_in {
                self.undos.push((std::mem::take(&mut self.text), self.shown()));
                self.undos.drain(..self.undos.len().saturating_sub(UNDOS));
            }
            (self.tree, self.text, self.typing_in) = (tree, text, edit.field());
        }
        self.keep_to(&line, node);
        true
    }

    pub(crate) fn undo(&mut self) {
        if let Some((text, shown)) = self.undos.pop() {
            self.load(text, &shown);
        }
    }

    /// Takes up another tab's work, which is not this one's to undo.
    pub(crate) fn replace(&mut self, text: String, shown: &Game) {
        self.undos.clear();
        self.load(text, shown);
    }

    fn load(&mut self, text: String, shown: &Game) {
        if let Ok(tree) = text.parse() {
            (self.tree, self.text, self.typing_in) = (tree, text, None);
            self.keep_to(&self.line.clone(), self.tree.find(shown));
        }
    }

    /// Goes to a place in a tree that has changed, by way of a line if that still leads through it.
    fn keep_to(&mut self, line: &Game, node: Node) {
        let onwards = self.tree.find(line);
        self.follow(node);
        if self.tree.path(onwards).contains(&node) {
            let end = self.tree.end(onwards);
            (self.line, self.path) = (self.tree.game(end), self.tree.path(end));
        }
    }

    fn follow(&mut self, node: Node) {
        let (before, end) = (self.shown(), self.tree.end(node));
        (self.line, self.path) = (self.tree.game(end), self.tree.path(end));
        self.plies = self.tree.path(node).len();
        if self.shown() != before {
            (self.search, self.typing_in) = (Thinking::default(), None);
        }
    }
}
