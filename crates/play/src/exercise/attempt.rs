//! One try after another at one goal: the moves on the board, and the hints taken.

use oware_engine::{
    Answer, Opponent, Question,
    coach::tactics::threats,
    puzzle::{Goal, Line, Puzzle},
};
use oware_rules::{
    Game, House, Side, Sowing,
    tree::{Mark, Node, Tree},
};
use serde::{Deserialize, Serialize};

use crate::board::{Player, Players, Ring, Verdict};

/// What is to be done.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Challenge {
    /// The engine finds the best defence.
    Puzzle(Puzzle),
    /// Play this side to the end, and get at least this result.
    #[serde(skip)]
    PlayOut(Side, Opponent, Verdict),
    /// Find a tree's main moves, or others that are marked as good. The tree has the replies.
    #[serde(skip)]
    Line(Tree),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    YourMove,
    Defending,
    Refuted,
    Solved,
    /// The engine is finding the solution.
    Revealing,
    Revealed,
}

/// Each gives away more than the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Clue {
    Idea,
    Houses,
    Move,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    challenge: Challenge,
    pub game: Game,
    /// The game's length before the move that the engine has refuted, and the most that it could capture.
    failure: Option<(usize, u8)>,
    /// The hint for this move.
    pub(super) clue: Option<Clue>,
    /// The best that can still come of it: a hint makes it a draw, and a wrong move a loss.
    worth: Verdict,
    /// The tries that were taken back before it was first solved.
    #[serde(default)]
    misses: u8,
    /// It has been solved or revealed, and is being played through again.
    #[serde(default)]
    is_rerun: bool,
    #[serde(default)]
    is_revealed: bool,
    /// Best play from here, once the engine has found it.
    #[serde(skip)]
    line: Option<Vec<House>>,
}

impl Attempt {
    /// `game` is its start, with any moves that have been tried.
    pub(crate) fn new(challenge: Challenge, game: Game) -> Attempt {
        let worth = Verdict::Win;
        Attempt {
            challenge,
            game,
            failure: None,
            clue: None,
            worth,
            misses: 0,
            is_rerun: false,
            is_revealed: false,
            line: None,
        }
    }

    pub(crate) fn at(puzzle: Puzzle) -> Attempt {
        Attempt::new(Challenge::Puzzle(puzzle.clone()), puzzle.setting)
    }

    /// To play any one of some moves.
    pub(crate) fn choice(game: Game, answers: impl Iterator<Item = House>) -> Attempt {
        Attempt::at(Puzzle::new(game, Goal::one_of(answers), 1))
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        if let Challenge::Puzzle(puzzle) = &self.challenge { Some(puzzle) } else { None }
    }

    pub fn standing(&self) -> Standing {
        match self.verdict() {
            Some(_) if self.is_revealed => Standing::Revealed,
            None if self.is_revealed => Standing::Revealing,
            Some(true) => Standing::Solved,
            Some(false) => Standing::Refuted,
            None if self.failure.is_some() => Standing::Refuted,
            None if self.game.position().turn() == self.solver() => Standing::YourMove,
            None => Standing::Defending,
        }
    }

    pub fn tried(&self) -> &[Sowing] {
        self.game.sowings().get(self.setting()..).unwrap_or_default()
    }

    /// The solver's own moves among them.
    pub fn own_moves(&self) -> impl DoubleEndedIterator<Item = &Sowing> {
        self.tried().iter().filter(|it| it.mover() == self.solver())
    }

    pub fn is_done(&self) -> bool {
        matches!(self.standing(), Standing::Solved | Standing::Revealed)
    }

    pub(super) fn has_been_done(&self) -> bool {
        self.is_rerun || self.is_done()
    }

    pub(super) fn is_open(&self) -> bool {
        matches!(self.standing(), Standing::YourMove | Standing::Defending)
    }

    /// Whether the player is in the middle of it.
    pub(super) fn is_under_way(&self) -> bool {
        (self.misses > 0 && !self.is_rerun || !self.tried().is_empty()) && !self.is_done()
    }

    /// How it counts, once that is certain.
    pub(super) fn result(&self) -> Option<Verdict> {
        (self.worth == Verdict::Loss || self.has_been_done()).then_some(self.worth)
    }

    /// How many tries the first solution took.
    pub(super) fn tries(&self) -> usize {
        usize::from(self.misses) + 1
    }

    pub(super) fn players(&self) -> Players {
        match self.challenge {
            Challenge::PlayOut(side, opponent, _) => {
                Players::you_and(Player::Computer(opponent), side)
            }
            _ => Players::exercise(self.solver()),
        }
    }

    /// The game's length before the move that went wrong, and the most that it could capture.
    pub(super) fn failure(&self) -> Option<(usize, u8)> {
        match &self.challenge {
            Challenge::Puzzle(puzzle) => self.failure.or_else(|| {
                let last = self.last_move().filter(|_| self.standing() == Standing::Refuted)?;
                Some((last, puzzle.taken(&self.game, self.solver())))
            }),
            Challenge::PlayOut(..) => None,
            Challenge::Line(tree) => Some((self.slip(tree)?, 0)),
        }
    }

    /// The game's length before the solver's last move.
    pub(super) fn last_move(&self) -> Option<usize> {
        Some(self.setting() + self.tried().iter().rposition(|it| it.mover() == self.solver())?)
    }

    /// What the tree has drawn here. In mid-line that might point at the next answer.
    pub(super) fn shapes(&self) -> &[[House; 2]] {
        let Challenge::Line(tree) = &self.challenge else { return &[] };
        self.node(tree).filter(|_| !self.is_open()).map_or(&[], |it| tree.note(it).shapes())
    }

    pub(crate) fn sow(&mut self, house: House) {
        if self.standing() != Standing::YourMove || self.game.play(house).is_err() {
            return;
        }
        (self.clue, self.line) = (None, None);
        while let Challenge::Line(tree) = &self.challenge
            && self.game.position().turn() != self.solver()
            && let Some(&reply) = self.node(tree).and_then(|it| tree.children(it).first())
        {
            self.game = tree.game(reply);
        }
        if self.standing() == Standing::Refuted {
            self.worth = Verdict::Loss;
        }
    }

    /// Takes back the solver's last move.
    pub(super) fn undo(&mut self) {
        self.go_back(self.last_move().unwrap_or(self.game.plies()));
    }

    /// Takes back the move that failed, or a puzzle's last in mid-try. Otherwise it starts afresh.
    pub(crate) fn retry(&mut self) {
        let last = self.last_move().filter(|_| self.is_open() && self.puzzle().is_some());
        self.go_back(self.failure().map(|it| it.0).or(last).unwrap_or(self.setting()));
    }

    pub(super) fn reveal(&mut self) {
        self.go_back(self.setting());
        (self.is_revealed, self.worth) = (true, Verdict::Loss);
    }

    pub(super) fn hint(&mut self) {
        if let Some(clue) = self.next_clue() {
            let worth = if clue == Clue::Move { Verdict::Loss } else { Verdict::Draw };
            (self.clue, self.worth) = (Some(clue), self.worth.min(worth));
        }
    }

    /// With only two moves to choose from, there is nothing to narrow down.
    pub(super) fn next_clue(&self) -> Option<Clue> {
        match self.clue {
            _ if self.standing() != Standing::YourMove || self.puzzle().is_none() => None,
            None => Some(Clue::Idea),
            Some(Clue::Idea) if self.game.legal_moves().count() > 2 => Some(Clue::Houses),
            Some(Clue::Move) => None,
            Some(_) => Some(Clue::Move),
        }
    }

    pub(super) fn answer(&self) -> Option<House> {
        self.line.as_ref()?.first().copied()
    }

    /// The houses for the second hint, and their ring: those to be won, or else those in danger,
    /// or else the answer and one more.
    pub(super) fn pointers(&self) -> Option<(Vec<House>, Ring)> {
        let (mut end, position, answer) = (self.game.clone(), self.game.position(), self.answer()?);
        let line = self.line.iter().flatten().map_while(|&house| end.play(house).ok());
        let ours = line.filter(|it| it.mover() == self.solver());
        let prize = ours.max_by_key(Sowing::captured).filter(|it| it.captured() > 0);
        let defends = self.puzzle()?.goal == Goal::Hold;
        let danger = threats(position, !self.solver()).first().copied().filter(|_| defends);
        let rival =
            position.legal_moves().filter(|&it| it != answer).max_by_key(|&it| position.seeds(it));
        Some(match (prize, danger) {
            (Some(prize), _) => (prize.captures().collect(), Ring::Prize),
            (_, Some(danger)) => (danger.captures().collect(), Ring::Threatened),
            _ => (rival.into_iter().chain([answer]).collect(), Ring::Watched),
        })
    }

    pub(super) fn question(&self) -> Option<Question> {
        let is_wanted = match self.standing() {
            Standing::YourMove => self.clue > Some(Clue::Idea) && self.line.is_none(),
            standing => matches!(standing, Standing::Defending | Standing::Revealing),
        };
        let game = is_wanted.then(|| self.game.clone())?;
        match self.challenge {
            Challenge::Puzzle(ref puzzle) => Some(Question::Solve(puzzle.clone(), game)),
            Challenge::PlayOut(_, opponent, _) => Some(Question::Move { game, opponent, seed: 0 }),
            Challenge::Line(_) => None,
        }
    }

    /// Takes the engine's answer: as a hint, as the solution, as the defence, or to show why a move fails.
    pub(super) fn hear(&mut self, answer: &Answer) {
        let moves = match (answer, self.standing(), self.puzzle().map(|it| it.goal)) {
            (Answer::Move(house), ..) => std::slice::from_ref(house),
            (Answer::Line(line), Standing::YourMove, _) => {
                return self.line = Some(line.moves.clone());
            }
            (Answer::Line(line), Standing::Revealing, _) => &line.moves[..],
            (Answer::Line(Line { moves, meets_goal, captured }), _, Some(goal)) => {
                if !meets_goal {
                    (self.failure, self.worth) =
                        (self.last_move().map(|it| (it, *captured)), Verdict::Loss);
                }
                // An attack fails at the reply. Anything else has to be played out to see why.
                let is_plain = *meets_goal || matches!(goal, Goal::Capture(_) | Goal::Win);
                moves.get(..1).filter(|_| is_plain).unwrap_or(moves)
            }
            _ => return,
        };
        self.game = self.game.followed_by(moves);
    }

    fn go_back(&mut self, plies: usize) {
        self.is_rerun = self.has_been_done();
        self.misses =
            self.misses.saturating_add((!self.is_rerun && plies < self.game.plies()).into());
        (self.game, self.failure, self.is_revealed) = (self.game.until(plies), None, false);
        (self.clue, self.line) = (None, None);
    }

    /// Whether the goal has been met. `None` while the try goes on.
    fn verdict(&self) -> Option<bool> {
        match &self.challenge {
            Challenge::Puzzle(puzzle) => puzzle.verdict(&self.game),
            &Challenge::PlayOut(side, _, least) => {
                Verdict::of(&self.game, None, side).map(|it| it >= least)
            }
            Challenge::Line(tree) if self.slip(tree).is_some() => Some(false),
            Challenge::Line(tree) => {
                tree.children(tree.find(&self.game)).is_empty().then_some(true)
            }
        }
    }

    fn solver(&self) -> Side {
        match &self.challenge {
            Challenge::Puzzle(puzzle) => puzzle.setting.position().turn(),
            &Challenge::PlayOut(side, ..) => side,
            Challenge::Line(tree) => tree.start().turn(),
        }
    }

    /// How many of the game's moves only set the scene.
    fn setting(&self) -> usize {
        self.puzzle().map_or(0, |it| it.setting.plies())
    }

    /// `None` if the tree did not foresee these moves.
    fn node(&self, tree: &Tree) -> Option<Node> {
        Some(tree.find(&self.game)).filter(|&it| tree.path(it).len() == self.game.plies())
    }

    /// How many moves came before the solver's first that is neither the main one nor marked as good.
    fn slip(&self, tree: &Tree) -> Option<usize> {
        let path = tree.path(tree.find(&self.game));
        let is_right = |&node: &Node| {
            tree.children(tree.parent(node)).first() == Some(&node)
                || matches!(tree.note(node).mark, Some(Mark::Good | Mark::Brilliant))
        };
        let is_wrong = |(ply, sowing): &(usize, &Sowing)| {
            sowing.mover() == self.solver() && !path.get(*ply).is_some_and(is_right)
        };
        self.game.sowings().iter().enumerate().find(is_wrong).map(|(ply, _)| ply)
    }
}
