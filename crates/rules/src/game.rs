use crate::{Ending, House, IllegalMove, Outcome, Position, Rules, Sowing};

/// The occurrence of a position that ends the game.
pub(crate) const FINAL_OCCURRENCE: usize = 3;

/// A start and the moves played from it. It owns the history, and with it repetition.
///
/// ```
/// # use oware_rules::*;
/// let mut game = Game::default();
/// game.play(House::new(Side::South, 5))?;
/// assert_eq!(game.position().turn(), Side::North);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Position,
    sowings: Vec<Sowing>,
}

impl Default for Game {
    fn default() -> Game {
        Game::new(Position::START)
    }
}

impl Game {
    /// A game with no moves yet. It may already be over. A round that is over gives way to the next.
    ///
    /// ```
    /// # use oware_rules::*;
    /// let game = Game::new(Position::opening(Side::North));
    /// assert_eq!(letters(game.legal_moves()), "abcdef");
    /// ```
    pub fn new(start: Position) -> Game {
        let next = start.next_round().filter(|_| start.legal_moves().next().is_none());
        Game { start: next.unwrap_or(start), sowings: Vec::new() }
    }

    /// A new game by these rules, which South opens.
    pub fn under(rules: Rules) -> Game {
        Game::new(Position::START.under(rules))
    }

    /// The rules that it is played by.
    pub fn rules(&self) -> Rules {
        self.start.rules()
    }

    /// The round of Nam-nam that it has come to, counted from 1.
    pub fn round(&self) -> usize {
        1 + self.sowings.iter().filter(|it| it.starts_round()).count()
    }

    /// The position before the first move.
    ///
    /// ```
    /// # use oware_rules::*;
    /// let game = Game::replay(Position::START, "FfBe")?;
    /// assert_eq!(game.start(), Position::START);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn start(&self) -> Position {
        self.start
    }

    /// The current position, before any sweep.
    ///
    /// ```
    /// # use oware_rules::*;
    /// let game = Game::replay(Position::START, "A")?;
    /// assert_eq!(game.position().to_string(), "0-5-5-5-5-4-4-4-4-4-4-4-0-0-N");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn position(&self) -> Position {
        self.sowings.last().map_or(self.start, Sowing::next)
    }

    /// The trace of every move so far.
    ///
    /// ```
    /// # use oware_rules::*;
    /// let game = Game::replay(Position::START, "FfBe")?;
    /// assert_eq!(game.sowings()[0].landing().letter(), 'd');
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn sowings(&self) -> &[Sowing] {
        &self.sowings
    }

    /// Every move so far.
    ///
    /// ```
    /// # use oware_rules::*;
    /// let game = Game::replay(Position::START, "FfBe")?;
    /// assert_eq!(letters(game.moves().rev()), "eBfF");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = House> {
        self.sowings.iter().map(Sowing::origin)
    }

    /// The number of moves so far, counting both sides'.
    ///
    /// ```
    /// # use oware_rules::*;
    /// let game = Game::replay(Position::START, "FfBe")?;
    /// assert_eq!(game.plies(), 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn plies(&self) -> usize {
        self.sowings.len()
    }

    /// The earlier positions that could still recur, newest first: those since the last capture.
    ///
    /// ```
    /// # use oware_rules::*;
    /// let game = Game::replay(Position::START, "FfBe")?;
    /// assert_eq!(game.repeatable().last(), Some(Position::START));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn repeatable(&self) -> impl Iterator<Item = Position> {
        let is_quiet =
            |it: &&Sowing| it.before().trays() == it.after().trays() && !it.starts_round();
        self.sowings.iter().rev().take_while(is_quiet).map(Sowing::before)
    }

    /// How often the current position has occurred, this time included.
    ///
    /// ```
    /// # use oware_rules::*;
    /// let position: Position = "0-0-0-0-0-1-0-0-0-0-0-1-23-23-S".parse()?;
    /// assert_eq!(Game::replay(position, "FfAaBbCcDdEe")?.occurrences(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn occurrences(&self) -> usize {
        self.occurrence_of(self.position())
    }

    fn occurrence_of(&self, position: Position) -> usize {
        1 + self.repeatable().filter(|&earlier| earlier == position).count()
    }

    /// How the game ended, or `None` while it goes on.
    ///
    /// ```
    /// # use oware_rules::*;
    /// let position: Position = "0-0-0-0-4-0-1-5-2-0-6-2-2-26-S".parse()?;
    /// assert_eq!(Game::new(position).outcome().and_then(|end| end.winner()), Some(Side::North));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn outcome(&self) -> Option<Outcome> {
        let position = self.position();
        let ending = if position.rules().has_rounds() {
            let is_stuck = || position.legal_moves().next().is_none();
            let has_ended = |it: &Sowing| it.round_ending().is_some() && !it.starts_round();
            self.sowings.last().map_or_else(is_stuck, has_ended).then_some(Ending::Houses)?
        } else if position.is_won() {
            Ending::Majority
        } else if position.legal_moves().next().is_none() {
            Ending::CannotFeed
        } else if self.occurrences() >= FINAL_OCCURRENCE {
            Ending::Repetition
        } else {
            return None;
        };
        Some(Outcome::new(ending, position))
    }

    /// Whether the game has ended.
    ///
    /// ```
    /// # use oware_rules::*;
    /// let position: Position = "0-0-0-0-4-0-1-5-2-0-6-2-2-26-S".parse()?;
    /// assert!(Game::new(position).is_over());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    /// The houses that can be played: none once the game is over.
    ///
    /// ```
    /// # use oware_rules::*;
    /// let game = Game::replay(Position::START, "Fa")?;
    /// assert_eq!(letters(game.legal_moves()), "ABCDE");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn legal_moves(&self) -> impl Iterator<Item = House> + use<> {
        let open = !self.is_over();
        self.position().legal_moves().filter(move |_| open)
    }

    /// What a move would do.
    ///
    /// ```
    /// # use oware_rules::*;
    /// let game = Game::default();
    /// assert_eq!(game.preview(House::new(Side::South, 5))?.landing().letter(), 'd');
    /// assert_eq!(game.plies(), 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn preview(&self, house: House) -> Result<Sowing, IllegalMove> {
        if self.is_over() {
            return Err(IllegalMove::GameOver);
        }
        self.position().sow(house).map(|it| it.in_history(|| self.occurrence_of(it.after())))
    }

    /// Plays a move. An illegal one changes nothing.
    ///
    /// ```
    /// # use oware_rules::*;
    /// let mut game = Game::default();
    /// game.play(House::new(Side::South, 5))?;
    /// assert_eq!(game.play(House::new(Side::South, 5)), Err(IllegalMove::WrongSide));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn play(&mut self, house: House) -> Result<Sowing, IllegalMove> {
        let sowing = self.preview(house)?;
        self.sowings.push(sowing);
        Ok(sowing)
    }

    /// Adds a move that the caller has traced from the current position, in a game not yet over.
    pub(crate) fn push(&mut self, sowing: Sowing) {
        self.sowings.push(sowing);
    }

    /// Takes back the last move, if there is one.
    ///
    /// ```
    /// # use oware_rules::*;
    /// let mut game = Game::replay(Position::START, "FfBe")?;
    /// game.undo();
    /// assert_eq!(game.letters(), "FfB");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn undo(&mut self) -> Option<Sowing> {
        self.sowings.pop()
    }

    /// The game as it stood after `plies` moves.
    ///
    /// ```
    /// # use oware_rules::*;
    /// let game = Game::replay(Position::START, "FfBe")?;
    /// assert_eq!(game.until(2).letters(), "Ff");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn until(&self, plies: usize) -> Game {
        Game { start: self.start, sowings: self.sowings[..plies.min(self.plies())].to_vec() }
    }

    /// The game with more moves, up to the first that is not legal.
    ///
    /// ```
    /// # use oware_rules::*;
    /// let line = ['F', 'b', 'b', 'A'].map(|letter| House::from_letter(letter).unwrap());
    /// assert_eq!(Game::default().followed_by(&line).letters(), "Fb");
    /// ```
    pub fn followed_by(&self, moves: &[House]) -> Game {
        let mut game = self.clone();
        moves.iter().find(|&&house| game.play(house).is_err());
        game
    }

    /// The game as if it had begun after `from` moves, and stopped after `to`.
    ///
    /// ```
    /// # use oware_rules::*;
    /// let game = Game::replay(Position::START, "FbBf").unwrap();
    /// assert_eq!(game.between(1, 3).letters(), "bB");
    /// assert_eq!(game.between(1, 3).position(), game.until(3).position());
    /// ```
    pub fn between(&self, from: usize, to: usize) -> Game {
        let to = to.min(self.plies());
        let from = from.min(to);
        let start = self.sowings.get(from).map_or(self.position(), Sowing::before);
        Game { start, sowings: self.sowings[from..to].to_vec() }
    }

    /// Its first `to` moves, without any that came more than `memory` before. A round is kept
    /// whole, since a repetition may have ended it.
    pub fn recalled(&self, to: usize, memory: usize) -> Game {
        let from = to.min(self.plies()).saturating_sub(memory);
        let round =
            || self.sowings[..from].iter().rposition(Sowing::starts_round).map_or(0, |it| it + 1);
        self.between(if self.rules().has_rounds() { round() } else { from }, to)
    }

    /// Whether `earlier` is this game at this or an earlier move.
    ///
    /// ```
    /// # use oware_rules::*;
    /// let game = Game::replay(Position::START, "FfBe")?;
    /// assert!(game.continues(&game.until(2)) && !game.until(2).continues(&game));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn continues(&self, earlier: &Game) -> bool {
        self.start == earlier.start && self.sowings.starts_with(&earlier.sowings)
    }
}
