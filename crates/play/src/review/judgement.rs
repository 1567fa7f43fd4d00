//! A game judged move by move. It fills in as the engine's reports arrive.

use std::cmp::Reverse;

use oware_engine::{
    Limits, Question,
    ananse::Variation,
    coach::{Claim, Contrast},
};
use oware_rules::{Game, House, Side};

use crate::{analysis::chance, exercise::Attempt};

/// Counting nodes rather than time gives the same labels on every device.
const LIMITS: Limits = Limits { nodes: Some(100_000), ..Limits::NONE };

/// The engine looks this many plies back for repetitions, so a long game's moves cost no more.
const MEMORY: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Label {
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Label {
    /// For a loss of winning chance, in tenths of a point.
    pub fn of(loss: u32) -> Option<Label> {
        [(150, Label::Blunder), (100, Label::Mistake), (50, Label::Inaccuracy)]
            .into_iter()
            .find_map(|(least, label)| (loss >= least).then_some(label))
    }
}

/// One move beside the best. Both come from one search, so the best move never loses anything.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judgement {
    pub side: Side,
    pub played: House,
    pub best: House,
    /// The mover's winning chance after each, in tenths of a point.
    pub chances: [u32; 2],
    pub forced: bool,
}

impl Judgement {
    pub fn loss(&self) -> u32 {
        self.chances[1].saturating_sub(self.chances[0])
    }

    pub fn label(&self) -> Option<Label> {
        Label::of(self.loss())
    }

    /// Whether so little chance was left that no move could be labelled.
    pub fn is_hopeless(&self) -> bool {
        Label::of(self.chances[1]).is_none()
    }

    /// Whether the move was any test of the player.
    fn mattered(&self) -> bool {
        !self.forced && !self.is_hopeless() && Label::of(1000 - self.chances[0]).is_some()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judgements {
    pub game: Game,
    /// For each move judged so far, every legal move's variation, best first.
    searched: Vec<Vec<Variation>>,
    /// How many moves have been played on the board. The last of them is the one in question.
    pub cursor: usize,
    /// At a better move than that one.
    retry: Option<Attempt>,
}

impl Judgements {
    pub(crate) fn new(game: Game) -> Judgements {
        Judgements { game, searched: Vec::new(), cursor: 0, retry: None }
    }

    pub fn is_retrying(&self) -> bool {
        self.retry.is_some()
    }

    /// How many moves have been judged.
    pub fn progress(&self) -> usize {
        self.searched.len()
    }

    pub fn is_complete(&self) -> bool {
        self.progress() == self.game.plies()
    }

    /// The game to put on the board. A mistake is shown before it is made, beside the better move.
    pub fn shown(&self) -> Game {
        let is_mistake = self.judgement(self.cursor).is_some_and(|move_| move_.label().is_some());
        self.retry.as_ref().map_or_else(
            || self.game.until(self.cursor - usize::from(is_mistake)),
            |it| it.game.clone(),
        )
    }

    /// The move that was played as ply `number`, counted from 1.
    pub fn judgement(&self, number: usize) -> Option<Judgement> {
        self.judge(number, self.game.sowings().get(number.checked_sub(1)?)?.origin())
    }

    /// Any legal move in the place of ply `number`.
    pub fn judge(&self, number: usize, played: House) -> Option<Judgement> {
        let [mine, best] = self.variations(number, played)?;
        let chances = [mine, best].map(|variation| chance(variation, mine.mover));
        let forced = self.searched[number - 1].len() == 1;
        Some(Judgement { side: mine.mover, played, best: *best.moves.first()?, chances, forced })
    }

    /// Why that move is worse than the best.
    pub fn reasons(&self, number: usize, played: House) -> Option<Vec<Claim>> {
        let ([mine, best], before) =
            (self.variations(number, played)?, self.game.until(number - 1));
        Some(Contrast::of_lines(&before, &mine.moves, &best.moves)?.claims(&before))
    }

    /// The move being tried, if there is one.
    pub fn tried(&self) -> Option<Judgement> {
        self.judge(self.cursor, self.retry.as_ref()?.tried().first()?.origin())
    }

    /// The game as the engine expects it to go on from the move in question, or the one being tried.
    pub fn expected(&self) -> Option<Game> {
        let played = self.tried().or(self.judgement(self.cursor))?.played;
        let [line, _] = self.variations(self.cursor, played)?;
        Some(self.game.until(self.cursor - 1).followed_by(&line.moves))
    }

    /// South's winning chance at the cursor, in tenths of a point. It follows a retry.
    pub fn chance(&self) -> Option<u32> {
        let house = match self.retry {
            None if self.cursor == 0 => {
                return Some(chance(self.searched.first()?.first()?, Side::South));
            }
            None => self.judgement(self.cursor)?.played,
            Some(_) => self.tried().map_or(self.judgement(self.cursor)?.best, |it| it.played),
        };
        Some(chance(self.variations(self.cursor, house)?[0], Side::South))
    }

    /// Every judged move, with its ply number.
    pub fn judgements(&self) -> impl Iterator<Item = (usize, Judgement)> {
        (1..=self.progress()).filter_map(|number| Some((number, self.judgement(number)?)))
    }

    /// South's winning chance at the start and after each judged move, in tenths of a point.
    pub fn graph(&self) -> Vec<u32> {
        let start = self.searched.first().and_then(|all| all.first());
        let played =
            self.game.moves().zip(1..).map_while(|(house, number)| self.variations(number, house));
        start
            .into_iter()
            .chain(played.map(|[mine, _]| mine))
            .map(|v| chance(v, Side::South))
            .collect()
    }

    /// From 0 to 100: the mean over a side's moves, each of which scores less the more it lost.
    /// Moves that did not matter would flatter it, so they count only if there are no others.
    pub fn accuracy(&self, side: Side) -> Option<u8> {
        let moves = || self.judgements().map(|(_, move_)| move_).filter(|m| m.side == side);
        let any_mattered = moves().any(|move_| move_.mattered());
        let counted = moves().filter(|move_| move_.mattered() || !any_mattered && !move_.forced);
        let marks: Vec<f32> = counted.map(|move_| (-(move_.loss() as f32) / 200.0).exp()).collect();
        let mean = marks.iter().sum::<f32>() / marks.len() as f32;
        (self.is_complete() && !marks.is_empty()).then(|| (100.0 * mean).round() as u8)
    }

    /// The loser's costliest mistake, or either side's if nobody lost.
    pub fn turning_point(&self) -> Option<usize> {
        let winner = self.is_complete().then(|| self.game.outcome()?.winner())?;
        let mistakes = self
            .judgements()
            .filter(|(_, move_)| move_.label().is_some() && Some(move_.side) != winner);
        mistakes.min_by_key(|(_, move_)| Reverse(move_.loss())).map(|(number, _)| number)
    }

    fn variations(&self, number: usize, played: House) -> Option<[&Variation; 2]> {
        let all = self.searched.get(number.checked_sub(1)?)?;
        Some([all.iter().find(|variation| variation.moves.first() == Some(&played))?, all.first()?])
    }

    pub(crate) fn question(&self) -> Option<Question> {
        let game = self.game.recalled(self.progress(), MEMORY);
        (!self.is_complete()).then_some(Question::Compare { game, limits: LIMITS })
    }

    pub(crate) fn learn(&mut self, variations: Vec<Variation>) {
        self.searched.push(variations);
    }

    pub(crate) fn seek(&mut self, plies: usize) {
        (self.cursor, self.retry) = (plies.min(self.game.plies()), None);
    }

    pub(crate) fn try_again(&mut self) {
        if self.judgement(self.cursor).is_some_and(|move_| move_.label().is_some()) {
            let before = self.game.until(self.cursor - 1);
            let is_good = |&house: &House| {
                self.judge(self.cursor, house).is_some_and(|it| it.label().is_none())
            };
            self.retry =
                Some(Attempt::choice(before.clone(), before.legal_moves().filter(is_good)));
        }
    }

    /// Playing a move at a mistake is a try, whether or not one was asked for.
    pub(crate) fn sow(&mut self, house: House) {
        if !self.is_retrying() {
            self.try_again();
        }
        self.retry.iter_mut().for_each(|it| it.sow(house));
    }
}
