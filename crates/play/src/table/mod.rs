//! What any board shows and accepts: seats, orientation, marks, status, previews and confirming.

mod cue;
mod keys;
mod look;
mod status;

pub use cue::{Cue, Sound};
pub use keys::shortcut;
pub use look::Look;
use oware_engine::coach::tactics::gift;
use oware_rules::{Game, House, IllegalMove, Side, Sowing};
pub use status::{Status, Tone};

use crate::{
    Aids, Pace, Seats, Settings, Stop,
    playback::{Phase, Playback, Scene},
};

/// What the player last used, so that words can suit it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Device {
    Touch,
    #[default]
    Mouse,
    Keyboard,
}

impl Device {
    /// The key of the words for this device, among those that start with `stem`.
    pub fn key(self, stem: &str) -> String {
        format!("{stem}-by-{}", ["touch", "mouse", "keys"][self as usize])
    }
}

/// What an activity puts on the board.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Showing {
    pub game: Game,
    pub seats: Seats,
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
    /// Presses are for drawing, and not for sowing.
    pub takes_any_house: bool,
    pub hint: Option<House>,
    /// A word or a number to lay on some houses.
    pub notes: Vec<(House, String)>,
    /// The names of rings to put round some houses.
    pub rings: Vec<(House, &'static str)>,
    pub arrows: Vec<Arrow>,
    pub aids: Aids,
}

/// From a house to where its last seed lands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Arrow {
    pub from: House,
    pub to: House,
    /// `played`, `better`, `reply` or `drawn`.
    pub kind: &'static str,
}

impl Showing {
    pub fn new(game: Game, seats: Seats) -> Showing {
        let (facing, notes) = (Side::South, Vec::new());
        Showing {
            game,
            seats,
            facing,
            closed: false,
            divided: false,
            stepped: false,
            previews: true,
            numerals: true,
            takes_any_house: false,
            hint: None,
            notes,
            rings: Vec::new(),
            arrows: Vec::new(),
            aids: Aids::default(),
        }
    }

    /// Takes away all that helps with counting, under tournament conditions.
    pub(crate) fn under(self, aids: Aids) -> Showing {
        Showing { previews: !aids.tournament, numerals: !aids.tournament, ..self }
    }

    pub(crate) fn stopped(self, stop: Option<Stop>) -> Showing {
        let divided = stop == Some(Stop::Agreed);
        Showing { closed: self.closed || stop.is_some(), divided, ..self }
    }

    /// Adds a note's arrows and rings.
    pub(crate) fn draw(&mut self, shapes: &[[House; 2]]) {
        for &[from, to] in shapes {
            if from == to {
                self.rings.push((from, "drawn"));
            } else {
                self.arrows.push(Arrow { from, to, kind: "drawn" });
            }
        }
    }

    fn computer(&self) -> Option<Side> {
        self.seats.computer().filter(|_| !self.stepped)
    }
}

/// A board in use. After changing it, ask for its next [`Cue`].
#[derive(Clone, Debug)]
pub struct Table {
    showing: Showing,
    settings: Settings,
    device: Device,
    playback: Playback,
    /// The house under the pointer, the focus or a held finger.
    aim: Option<House>,
    /// The house that a figure previews, whatever the settings.
    illustrated: Option<House>,
    /// The house that waits to be confirmed.
    selected: Option<House>,
    refusal: Option<(House, IllegalMove)>,
    /// A move keeps the pace at which it was planned.
    pace: Pace,
    /// The seeds at the last cue.
    cued: Scene,
    /// The game as a screen reader last heard it.
    spoken: Game,
}

impl Table {
    pub fn new(showing: Showing) -> Table {
        let mut playback = Playback::new(&showing.game, showing.computer());
        playback.follow(&showing.game, showing.closed);
        playback.divide(showing.divided);
        Table {
            cued: playback.scene().clone(),
            spoken: showing.game.clone(),
            showing,
            playback,
            settings: Settings::default(),
            device: Device::default(),
            pace: Pace::Normal,
            aim: None,
            illustrated: None,
            selected: None,
            refusal: None,
        }
    }

    /// It runs ahead of the animation.
    pub fn showing(&self) -> &Showing {
        &self.showing
    }

    pub fn playback(&self) -> &Playback {
        &self.playback
    }

    pub fn phase(&self) -> Phase {
        self.playback.phase()
    }

    pub fn aim(&self) -> Option<House> {
        self.aim
    }

    pub fn is_refusing(&self) -> bool {
        self.refusal.is_some()
    }

    /// The side that is waited for, if either is.
    pub fn to_move(&self) -> Option<Side> {
        let is_waiting = matches!(self.phase(), Phase::YourTurn | Phase::Thinking);
        is_waiting.then(|| self.playback.shown().position().turn())
    }

    /// What the house that is aimed at would do, if it were its owner's move.
    pub fn preview(&self) -> Option<Sowing> {
        let chosen = self.aim.or(self.selected).filter(|_| self.has_previews());
        let house = self.illustrated.or(chosen).filter(|_| self.phase() == Phase::YourTurn)?;
        self.playback.shown().position().with_turn(house.side()).sow(house).ok()
    }

    /// The capture that the selected house would give away, if the guard is asking about it.
    pub fn guarded(&self) -> Option<Sowing> {
        self.gift(self.selected?)
    }

    fn gift(&self, house: House) -> Option<Sowing> {
        self.showing.aids.guard.then(|| gift(self.playback.shown().position(), house))?
    }

    pub fn show(&mut self, showing: Showing) {
        self.playback.computer = showing.computer();
        if (&showing.game, showing.closed) != (&self.showing.game, self.showing.closed) {
            self.clear_choice();
            self.playback.follow(&showing.game, showing.closed);
            if showing.stepped {
                self.playback.hurry();
            }
        }
        self.playback.divide(showing.divided);
        self.showing = showing;
    }

    pub fn configure(&mut self, settings: Settings, device: Device) {
        (self.settings, self.device) = (settings, device);
    }

    pub fn aim_at(&mut self, house: Option<House>) {
        self.refusal = self.refusal.filter(|_| house.is_none());
        self.aim = house;
    }

    pub fn illustrate(&mut self, house: Option<House>) {
        self.illustrated = house;
    }

    /// The player pressed a house. Returns it if it is now to be sown.
    pub fn choose(&mut self, house: House) -> Option<House> {
        if self.phase() != Phase::YourTurn {
            self.skip();
            return None;
        }
        let asks = self.settings.confirm_moves || self.gift(house).is_some();
        let is_confirmed = !asks || self.selected == Some(house);
        self.clear_choice();
        match self.playback.shown().preview(house) {
            Err(reason) => self.refusal = Some((house, reason)),
            Ok(_) if is_confirmed => return Some(house),
            Ok(_) => self.selected = Some(house),
        }
        None
    }

    /// Drops a half-made choice or a refusal, so that the status is free to say something else.
    pub fn clear_choice(&mut self) {
        (self.selected, self.refusal) = (None, None);
    }

    pub fn skip(&mut self) {
        self.playback.skip();
    }

    /// Shows the last few moves again.
    pub fn replay(&mut self, moves: usize) {
        self.clear_choice();
        self.playback.replay(moves);
    }

    pub fn has_previews(&self) -> bool {
        self.showing.previews && self.settings.previews
    }
}
