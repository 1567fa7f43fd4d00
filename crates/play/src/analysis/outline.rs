//! A tree of moves as rows to be listed. A change touches few rows, however long the tree is.

use oware_rules::{
    Sowing,
    tree::{Mark, Node, Step, Tree},
};

/// It fills whole lines of two, three or four pairs.
const LONGEST_ROW: usize = 48;
/// Paths add up to the square of a line's length, so they stop here.
const LONGEST_PATH: usize = 4_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// How many side lines deep it is.
    pub depth: usize,
    pub starts_a_line: bool,
    /// The moves that come before its first.
    pub plies: usize,
    /// Their letters, unless there are too many.
    pub path: Option<String>,
    pub moves: Vec<(Node, Sowing, Option<Mark>)>,
    /// On its last move.
    pub comment: String,
}

pub fn outline(tree: &Tree) -> Vec<Row> {
    // For each line that has been left: how long it was, and its last letter.
    let (mut rows, mut outer, mut path) = (Vec::<Row>::new(), Vec::new(), String::new());
    let mut last = Step::Close;
    for step in tree.steps() {
        let plies = path.len();
        match step {
            Step::Move(node) => {
                let is_full = plies.is_multiple_of(LONGEST_ROW);
                let has_comment = rows.last().is_some_and(|row| !row.comment.is_empty());
                if !matches!(last, Step::Move(_)) || is_full || has_comment {
                    rows.push(Row {
                        depth: outer.len(),
                        starts_a_line: last == Step::Open,
                        plies,
                        path: (plies < LONGEST_PATH).then(|| path.clone()),
                        moves: Vec::new(),
                        comment: String::new(),
                    });
                }
                if let (Some(row), Some(sowing)) = (rows.last_mut(), tree.sowing(node)) {
                    row.moves.push((node, sowing, tree.note(node).mark));
                    row.comment = tree.note(node).comment().into();
                    path.push(sowing.origin().letter());
                }
            }
            Step::Open => outer.extend(path.pop().map(|letter| (plies, letter))),
            _ => {
                if let Some((plies, letter)) = outer.pop() {
                    path.truncate(plies - 1);
                    path.push(letter);
                }
            }
        }
        last = step;
    }
    rows
}
