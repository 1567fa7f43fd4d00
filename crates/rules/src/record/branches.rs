//! Plays a game's variations through the rules, and hangs them and its notes on a tree.

use super::{
    Cause, MAX_PLIES, commands,
    history::History,
    movetext::{Aside, Movetext},
    reader::Draft,
};
use crate::{
    House, Sowing,
    tree::{Node, Tree},
};

struct Grower {
    tree: Tree,
    /// It leads to the move in hand.
    history: History,
    one_case: bool,
    moves: usize,
}

pub fn grow(Draft { record, asides, one_case }: Draft) -> Result<Tree, Cause> {
    let line = record.game.sowings().to_vec();
    let mut grower =
        Grower { tree: record.into(), history: History::default(), one_case, moves: 0 };
    grower.hang(Node::START, &line, asides, false)?;
    Ok(grower.tree)
}

impl Grower {
    fn hang(
        &mut self,
        mut node: Node,
        line: &[Sowing],
        asides: Vec<(usize, Aside)>,
        is_variation: bool,
    ) -> Result<(), Cause> {
        self.moves += line.len();
        if self.moves > MAX_PLIES {
            return Err(Cause::TooLong);
        }
        let mut asides = asides.into_iter().peekable();
        // What stands before a variation's first move is about that move.
        while let Some((_, aside)) = asides.next_if(|it| it.0 == 0 && !is_variation) {
            self.attach(node, aside)?;
        }
        for (&sowing, plies) in line.iter().zip(1..) {
            node = self.tree.grow(node, sowing);
            while let Some((_, aside)) = asides.next_if(|it| it.0 <= plies) {
                self.attach(node, aside)?;
            }
            self.history.add(&sowing);
        }
        self.history.forget(line);
        Ok(())
    }

    fn attach(&mut self, node: Node, aside: Aside) -> Result<(), Cause> {
        match aside {
            Aside::Mark(mark) => {
                self.tree.note_mut(node).mark = Some(mark).filter(|_| node != Node::START);
            }
            Aside::Comment(text) => match text.trim_start().strip_prefix(commands::BEFORE) {
                Some(text) => commands::read(text, self.tree.note_mut(Node::START)),
                None => commands::read(&text, self.tree.note_mut(node)),
            },
            Aside::Variation(text, number) => match self.instead_of(node, number, &text) {
                Some((line, asides)) => self.hang(self.tree.parent(node), &line, asides, true)?,
                None if text.trim().is_empty() => {}
                None => self.tree.note_mut(node).append(&format!("({})", commands::words(&text))),
            },
        }
        Ok(())
    }

    /// `None` unless the text is a legal line in place of a move, and is numbered as that is.
    fn instead_of(&mut self, node: Node, number: Option<usize>, mut text: &str) -> Option<Line> {
        let (mut position, mut written) = (self.tree.sowing(node)?.before(), Movetext::default());
        written.take(&mut text, None).ok().filter(|()| written.sequence.runs_from(number))?;
        let mut line = Vec::new();
        for origin in written.moves.iter().map(|it| it.origin) {
            let side = if self.one_case { position.turn() } else { origin.side() };
            let Ok(sowing) = self.history.sow(position, House::new(side, origin.column())) else {
                break;
            };
            self.history.add(&sowing);
            position = sowing.next();
            line.push(sowing);
        }
        self.history.forget(&line);
        written.asides.extend(written.result.map(|it| (line.len(), Aside::Comment(it))));
        let is_whole = line.len() == written.moves.len() && text.is_empty();
        (is_whole && !line.is_empty()).then_some((line, written.asides))
    }
}

type Line = (Vec<Sowing>, Vec<(usize, Aside)>);
