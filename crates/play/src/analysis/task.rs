//! A task that a teacher sends in a link. The link holds all of it, and nothing is stored.

use oware_engine::Rung;
use oware_rules::tree::{Mark, Node, Tree};

use super::{Cursor, LONGEST_LINK};
use crate::route::Query;

const QUESTION: &str = "Question";
const OPPONENT: &str = "Opponent";

/// What the pupil is to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Demand {
    /// This many moves of one of the [`Task::answers`], by its place among them.
    Find {
        answer: usize,
        moves: usize,
    },
    PlayOut(Rung),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task(Tree);

impl Task {
    pub const LONGEST_QUESTION: usize = 200;
    const LONGEST_LINE: usize = 10;

    /// The lines that a pupil could be asked to find from the position on the board: one for each
    /// move tried there, the main one first. A move that is marked as bad gives way to the others.
    pub fn answers(cursor: &Cursor) -> Vec<Vec<Node>> {
        let tree = &cursor.tree;
        let best_first = |node: Node| {
            let mut moves = tree.children(node).to_vec();
            moves.sort_by_key(|&it| {
                matches!(tree.note(it).mark, Some(Mark::Mistake | Mark::Blunder))
            });
            moves
        };
        let is_own = |node| Task::is_pupils(cursor, node);
        let line = |first: Node| {
            let next = |&node: &Node| {
                if is_own(node) {
                    tree.children(node).first().copied()
                } else {
                    best_first(node).first().copied()
                }
            };
            std::iter::successors(Some(first), next).take(2 * Task::LONGEST_LINE - 1).collect()
        };
        best_first(cursor.node()).into_iter().map(line).collect()
    }

    /// From the position on the board, whose own note might give the answer away and is left out.
    /// `None` if there is nothing to find or to play.
    pub fn set(cursor: &Cursor, question: &str, demand: Demand) -> Option<Task> {
        let (study, shown) = (&cursor.tree, cursor.shown());
        let mut task = Tree::new(shown.position());
        task.set_tag(QUESTION, &String::from_iter(question.chars().take(Task::LONGEST_QUESTION)));
        let (answer, moves) = match demand {
            Demand::Find { answer, moves } => (answer, moves),
            Demand::PlayOut(rung) => {
                task.set_tag(OPPONENT, &rung.number().to_string());
                return (!shown.is_over()).then_some(Task(task));
            }
        };
        let mut copy = |node: Node| {
            let there = task.add(&study.game(node).between(shown.plies(), usize::MAX));
            there.inspect(|&there| *task.note_mut(there) = study.note(node).clone());
        };
        let line = Task::answers(cursor).into_iter().nth(answer)?;
        let line = &line[..line.len().min((2 * moves).saturating_sub(1))];
        line.iter().copied().for_each(&mut copy);
        // The pupil's other tries, each with the reply to it.
        for &answer in line.iter().filter(|&&it| Task::is_pupils(cursor, it)) {
            for &other in study.children(study.parent(answer)).iter().filter(|&&it| it != answer) {
                [other].iter().chain(study.children(other).first()).copied().for_each(&mut copy);
            }
        }
        (!line.is_empty()).then_some(Task(task))
    }

    /// `None` if the link is cut short, or longer than any that is made here.
    pub fn read(query: &Query) -> Option<Task> {
        let task = Task((query.tree.as_ref()?.len() <= 2 * LONGEST_LINK).then(|| query.unpack())??);
        let has_work = task.opponent().is_some() || !task.0.children(Node::START).is_empty();
        let is_short =
            task.question().unwrap_or_default().chars().count() <= Task::LONGEST_QUESTION;
        (has_work && is_short).then_some(task)
    }

    pub fn query(&self) -> Query {
        Query::default().with_tree(&self.0)
    }

    pub(crate) fn tree(&self) -> &Tree {
        &self.0
    }

    pub fn question(&self) -> Option<&str> {
        self.0.tag(QUESTION)
    }

    /// `None` if the task is to find the teacher's moves.
    pub fn opponent(&self) -> Option<Rung> {
        Rung::new(self.0.tag(OPPONENT)?.parse().ok()?)
    }

    fn is_pupils(cursor: &Cursor, node: Node) -> bool {
        let pupil = cursor.shown().position().turn();
        cursor.tree.sowing(node).is_some_and(|it| it.mover() == pupil)
    }
}
