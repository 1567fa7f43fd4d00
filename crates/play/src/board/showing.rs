//! What an activity puts on the board.

use oware_rules::{Game, House, Side};

use super::{Board, Players, Status, Stop};
use crate::{Activity, Context, Settings};

/// An activity with a board.
pub trait Seated: Activity {
    /// `None` while it has nothing to put there.
    fn showing(&self, cx: &Context) -> Option<Showing>;

    fn status(&self, cx: &Context, board: &Board) -> Status;

    /// The player has chosen a legal move.
    fn sow(&mut self, house: House, cx: &mut Context);

    /// The player has turned the board round.
    fn flip(&mut self, cx: &mut Context);
}

#[derive(Clone, Debug, PartialEq)]
pub struct Showing {
    pub game: Game,
    pub players: Players,
    /// The side whose row is nearest.
    pub facing: Side,
    /// No more moves will come, though the rules may allow some.
    pub closed: bool,
    /// It was closed by agreement, so each row goes to its owner's tray.
    pub divided: bool,
    /// The game is being stepped through: nobody thinks, and animation never falls behind.
    pub stepped: bool,
    /// Whether previews are allowed, if the player wants them.
    pub previews: bool,
    /// The same for numerals.
    pub numerals: bool,
    /// Houses in danger are marked. Against the computer, a move that gives seeds away is queried.
    pub warnings: bool,
    /// Presses are for drawing, and not for sowing.
    pub takes_any_house: bool,
    pub hint: Option<House>,
    /// A word or a number to lay on some houses.
    pub notes: Vec<(House, String)>,
    pub rings: Vec<(House, Ring)>,
    pub arrows: Vec<Arrow>,
}

/// A ring or a light on a house.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ring {
    Aimed,
    Barred,
    Drawn,
    Hinted,
    Landing,
    LastLanding,
    LastOrigin,
    Named,
    Prize,
    Refused,
    Selected,
    Spared,
    Threatened,
    Watched,
}

/// From a house to where its last seed lands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrow {
    pub from: House,
    pub to: House,
    /// `better`, `reply` or `drawn`.
    pub kind: &'static str,
}

impl Ring {
    /// Its class in the styles.
    pub fn id(self) -> &'static str {
        [
            "aimed",
            "barred",
            "drawn",
            "hinted",
            "landing",
            "last-landing",
            "last-origin",
            "named",
            "prize",
            "refused",
            "selected",
            "spared",
            "threatened",
            "watched",
        ][self as usize]
    }
}

impl Showing {
    pub fn new(game: Game, players: Players) -> Showing {
        Showing {
            game,
            players,
            facing: players.facing(false),
            closed: false,
            divided: false,
            stepped: false,
            previews: true,
            numerals: true,
            warnings: false,
            takes_any_house: false,
            hint: None,
            notes: Vec::new(),
            rings: Vec::new(),
            arrows: Vec::new(),
        }
    }

    /// For a real game, which tournament conditions leave with nothing that helps with counting.
    pub(crate) fn in_play(self, stop: Option<Stop>, settings: Settings) -> Showing {
        let (closed, divided) = (stop.is_some(), stop == Some(Stop::Agreed));
        Showing {
            closed,
            divided,
            previews: !settings.tournament,
            numerals: !settings.tournament,
            ..self
        }
    }

    /// Adds a note's arrows and rings.
    pub(crate) fn draw(&mut self, shapes: &[[House; 2]]) {
        for &[from, to] in shapes {
            if from == to {
                self.rings.push((from, Ring::Drawn));
            } else {
                self.arrows.push(Arrow { from, to, kind: "drawn" });
            }
        }
    }

    pub(super) fn waited_for(&self) -> Option<Side> {
        // Someone who only watches waits for both.
        let turn = Some(self.game.position().turn()).filter(|&it| !self.players[it].is_here());
        turn.or(self.players.waited_for()).filter(|_| !self.stepped)
    }
}
