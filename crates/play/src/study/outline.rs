//! A tree of moves as rows to be listed. A change touches few rows, however long the tree is.

use oware_rules::{
    Sowing,
    tree::{Mark, Node, Step, Tree},
};

/// It fills whole lines of two, three or four pairs.
const LONGEST_ROW: usize = 48;

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Row {
    /// How many side lines deep it is.
    pub depth: usize,
    pub starts_a_line: bool,
    /// The moves that come before its first.
    pub plies: usize,
    pub moves: Vec<(Node, Sowing, Option<Mark>)>,
    /// On its last move.
    pub comment: String,
}

pub fn outline(tree: &Tree) -> Vec<Row> {
    let (mut rows, mut outer, mut plies) = (Vec::<Row>::new(), Vec::new(), 0_usize);
    let mut last = Step::Close;
    for step in tree.steps() {
        match step {
            Step::Move(node) => {
                let is_full = plies.is_multiple_of(LONGEST_ROW);
                let has_comment = rows.last().is_some_and(|row| !row.comment.is_empty());
                if !matches!(last, Step::Move(_)) || is_full || has_comment {
                    let (depth, starts_a_line) = (outer.len(), last == Step::Open);
                    rows.push(Row {
                        depth,
                        starts_a_line,
                        plies,
                        moves: Vec::new(),
                        comment: String::new(),
                    });
                }
                if let (Some(row), Some(sowing)) = (rows.last_mut(), tree.sowing(node)) {
                    row.moves.push((node, sowing, tree.note(node).mark));
                    row.comment = tree.note(node).comment().into();
                }
                plies += 1;
            }
            Step::Open => {
                outer.push(plies);
                plies -= 1;
            }
            _ => plies = outer.pop().unwrap_or(0),
        }
        last = step;
    }
    rows
}
