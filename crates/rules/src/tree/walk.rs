//! A tree in the order that it is written.

use super::{Node, Tree};

/// A move, or a bracket round a side line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// A move.
    Move(Node),
    /// A side line starts, in place of the last move of the line that it leaves.
    Open,
    /// It ends.
    Close,
}

impl Tree {
    /// Each move is followed by the lines that could have been played instead.
    pub fn steps(&self) -> Vec<Step> {
        let mut steps = Vec::new();
        self.follow(Node::START, &mut steps);
        steps
    }

    fn follow(&self, mut node: Node, steps: &mut Vec<Step>) {
        while let [main, ref others @ ..] = *self.children(node) {
            steps.push(Step::Move(main));
            for &other in others {
                steps.extend([Step::Open, Step::Move(other)]);
                self.follow(other, steps);
                steps.push(Step::Close);
            }
            node = main;
        }
    }

    /// How many moves it has, and how deep its side lines nest.
    pub fn extent(&self) -> (usize, usize) {
        let (mut moves, mut depth, mut deepest) = (0, 0, 0);
        for step in self.steps() {
            match step {
                Step::Move(_) => moves += 1,
                Step::Open => depth += 1,
                Step::Close => depth -= 1,
            }
            deepest = deepest.max(depth);
        }
        (moves, deepest)
    }

    /// Whether it has every line, note and tag that `other` has, with those lines first and in their order.
    pub fn contains(&self, other: &Tree) -> bool {
        let mut pairs = vec![(Node::START, Node::START)];
        while let Some((ours, theirs)) = pairs.pop() {
            for (at, &next) in other.children(theirs).iter().enumerate() {
                match self.children(ours).get(at) {
                    Some(&same) if self.sowing(same) == other.sowing(next) => {
                        pairs.push((same, next))
                    }
                    _ => return false,
                }
            }
            if !self.note(ours).contains(other.note(theirs)) {
                return false;
            }
        }
        self.start == other.start && other.tags.iter().all(|tag| self.tags.contains(tag))
    }
}

/// The same lines in the same order, however they came to be added.
impl PartialEq for Tree {
    fn eq(&self, other: &Tree) -> bool {
        self.contains(other) && other.contains(self)
    }
}

impl Eq for Tree {}
