//! Small endings whose result with best play has been proved.

use oware_engine::{Opponent, Rung};
use oware_rules::{BySide, Game, House, Position, Side};

use super::{Attempt, Challenge, Deal, Lessons, Source, Standing, Training};
use crate::{
    Context, Route,
    board::{Board, Status, Tone, Verdict},
    say,
    words::join,
};

/// What the saves call them.
const GROUP: &str = "endings";

/// `oware drills endings` writes it. Links and saves go by line number, so only add to its end.
const ENDINGS: &str = include_str!("../../../../assets/endings.tsv");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Starving,
    Feeding,
    Waiting,
    Repetition,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    /// Its line, counted from 1.
    pub number: usize,
    pub family: Family,
    pub start: Position,
    /// What South can force.
    pub result: Verdict,
    /// The result is certain within this many plies.
    pub plies: u8,
}

impl Family {
    pub const ALL: [Family; 4] =
        [Family::Starving, Family::Feeding, Family::Waiting, Family::Repetition];

    /// The same in every language.
    pub fn id(self) -> &'static str {
        ["starving", "feeding", "waiting", "repetition"][self as usize]
    }

    pub fn name(self) -> String {
        say!(&format!("ending.{}", self.id()))
    }

    pub fn tip(self) -> String {
        say!(&format!("ending.{}-tip", self.id()))
    }
}

impl Ending {
    pub fn all() -> impl Iterator<Item = Ending> {
        ENDINGS.lines().zip(1..).filter_map(|(line, number)| {
            let [family, start, result, plies] = line.split('\t').collect::<Vec<_>>()[..] else {
                return None;
            };
            Some(Ending {
                number,
                family: Family::ALL.into_iter().find(|it| it.id() == family)?,
                start: start.parse().ok()?,
                result: if result == "win" { Verdict::Win } else { Verdict::Draw },
                plies: plies.parse().ok()?,
            })
        })
    }

    pub fn numbered(number: usize, is_swapped: bool) -> Option<Ending> {
        Ending::all()
            .find(|it| it.number == number)
            .map(|it| if is_swapped { it.swapped() } else { it })
    }

    pub fn is_passed(&self, cx: &Context) -> bool {
        cx.store.get::<Lessons>().has(GROUP, self.number)
    }

    pub fn is_swapped(&self) -> bool {
        self.start.turn() == Side::North
    }

    /// The same ending from the other side. The board is turned, so the player is still South.
    pub fn swapped(self) -> Ending {
        let (start, BySide { south, north }) = (self.start, self.start.trays());
        let mut houses = [0; 12];
        House::all()
            .zip((0..12).cycle().skip(6))
            .for_each(|(house, at)| houses[at] = start.seeds(house));
        let turned = Position::new(houses, BySide { south: north, north: south }, !start.turn());
        Ending { start: turned.unwrap_or(start), result: self.result.opposite(), ..self }
    }

    pub fn route(self) -> Route {
        Route::Ending { number: self.number, is_swapped: self.is_swapped() }
    }

    /// The task, as a heading.
    pub fn goal(self) -> String {
        say!(["ending.resist", "ending.draw", "ending.win"][self.result as usize])
    }
}

/// It is played out against Ananse.
impl Source for Ending {
    fn deal(&mut self, cx: &mut Context) -> Deal {
        let begun =
            cx.store.get::<Training>().endings.iter().find(|it| it.start() == self.start).cloned();
        let challenge = Challenge::PlayOut(Side::South, Opponent::Rung(Rung::ANANSE), self.result);
        Attempt::new(challenge, begun.unwrap_or(Game::new(self.start))).into()
    }

    fn note(&mut self, attempt: &Attempt, cx: &mut Context) {
        if attempt.standing() == Standing::Solved && self.result != Verdict::Loss {
            cx.store.change(|lessons: &mut Lessons| lessons.pass(GROUP, self.number));
        }
        cx.store.change(|training: &mut Training| training.keep_ending(&attempt.game));
    }

    fn exit(&self) -> Option<Route> {
        Some(Ending::numbered(self.number + 1, false).map_or(Route::Endings, Ending::route))
    }

    fn title(&self, _: Option<&Attempt>) -> String {
        self.goal()
    }

    fn subtitle(&self, _: Option<&Attempt>) -> String {
        say!("ending.place", family = self.family.name(), n = self.number)
    }

    fn status(&self, attempt: &Attempt, board: &Board, _: &Context) -> Status {
        let proved = ["ending.lost", "ending.drawn", "ending.won"][self.result as usize];
        let status = board
            .status(attempt.last_move().is_none().then(|| Status::new(say!(proved), Tone::Plain)));
        let (key, tone) = match (attempt.standing(), self.result) {
            _ if !board.is_over() => return status,
            (_, Verdict::Loss) => ("ending.your-turn-now", Tone::Plain),
            (Standing::Solved, _) => ("ending.well-played", Tone::Good),
            _ => ("ending.slipped", Tone::Warning),
        };
        Status { prompt: join(&[status.prompt, say!(key)]), tone, ..status }
    }
}
