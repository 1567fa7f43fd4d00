//! The changes that can be made to a tree of moves.

use oware_rules::{
    Game, House,
    tree::{Mark, Node, Tree},
};

/// Each is made at the move on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    /// A whole line, from the start. The board goes to its end.
    Add(Game),
    Promote,
    Delete,
    Comment(String),
    Mark(Option<Mark>),
    /// Draws a shape, or rubs it out if it is there.
    Shape([House; 2]),
    RubOut,
    Tag(&'static str, String),
}

impl Edit {
    /// The most letters that can be typed in a comment, and in a name.
    pub const LONGEST_COMMENT: usize = 2_000;
    pub const LONGEST_NAME: usize = 80;

    /// Returns the place for the board afterwards.
    pub(crate) fn apply(&self, tree: &mut Tree, node: Node) -> Node {
        match self {
            Edit::Add(line) => return tree.add(line).unwrap_or(node),
            Edit::Promote => tree.promote(node),
            Edit::Delete => {
                tree.remove(node);
                return tree.parent(node);
            }
            Edit::Comment(text) => tree.note_mut(node).set_comment(text),
            Edit::Mark(mark) => tree.note_mut(node).mark = mark.filter(|_| node != Node::START),
            Edit::Shape(shape) => tree.note_mut(node).toggle(*shape),
            Edit::RubOut => {
                let note = tree.note_mut(node);
                note.shapes().to_vec().into_iter().for_each(|shape| note.toggle(shape));
            }
            Edit::Tag(name, value) => tree.set_tag(name, value),
        }
        node
    }

    /// The field that it was typed in. One undo takes back all of a spell of typing there.
    pub(super) fn field(&self) -> Option<&'static str> {
        match self {
            Edit::Comment(_) => Some(""),
            Edit::Tag(name, _) => Some(name),
            _ => None,
        }
    }
}
