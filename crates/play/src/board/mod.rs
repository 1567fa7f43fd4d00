//! What any board shows and accepts: its players, marks, status, previews and confirming.

pub mod claims;
mod cue;
mod keys;
mod look;
pub mod motion;
mod name;
pub mod opponents;
pub mod playback;
mod players;
pub mod sentences;
mod showing;
mod sound;
mod spoken;
mod status;
mod stop;

pub use cue::Cue;
pub use keys::shortcut;
pub use look::Look;
pub use name::Name;
use oware_engine::coach::tactics::gift;
use oware_rules::{Game, House, IllegalMove, Side, Sowing};
use playback::{Phase, Playback, Scene};
pub use players::{Player, Players};
pub use showing::{Arrow, Ring, Seated, Showing};
pub use sound::{SAMPLE_RATE, Sound};
pub use status::{Status, Tone};
pub use stop::{Stop, Verdict, cause, headline};

use crate::{Pace, Settings};

/// What the player last used, so that words can suit it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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

/// A board in use. After changing it, ask for its next [`Cue`].
#[derive(Clone, Debug)]
pub struct Board {
    /// It runs ahead of the animation.
    pub showing: Showing,
    settings: Settings,
    device: Device,
    pub playback: Playback,
    /// The house under the pointer, the focus or a held finger.
    pub aim: Option<House>,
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

impl Board {
    pub fn new(showing: Showing) -> Board {
        let mut playback = Playback::new(&showing.game, showing.waited_for());
        playback.follow(&showing.game, showing.closed);
        playback.divide(showing.divided);
        Board {
            cued: playback.scene.clone(),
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

    pub fn phase(&self) -> Phase {
        self.playback.phase()
    }

    /// Whether the last move has been shown, and no more will come.
    pub fn is_over(&self) -> bool {
        self.phase() == Phase::Over
    }

    pub fn is_refusing(&self) -> bool {
        self.refusal.is_some()
    }

    /// The side that is waited for, if either is.
    pub fn to_move(&self) -> Option<Side> {
        let is_waiting = matches!(self.phase(), Phase::YourTurn | Phase::Thinking);
        is_waiting.then(|| self.playback.shown.position().turn())
    }

    /// What the house that is aimed at would do, if it were its owner's move.
    pub fn preview(&self) -> Option<Sowing> {
        let chosen = self.aim.or(self.selected).filter(|_| self.has_previews());
        let house = self.illustrated.or(chosen).filter(|_| self.phase() == Phase::YourTurn)?;
        let position = self.playback.shown.position();
        position.with_turn(position.owner(house)).sow(house).ok()
    }

    /// The capture that the selected house would give away, if the player is being asked about it.
    pub fn guarded(&self) -> Option<Sowing> {
        self.gift(self.selected?)
    }

    fn gift(&self, house: House) -> Option<Sowing> {
        let is_guarded = self.showing.warnings && self.showing.players.opponent().is_some();
        is_guarded.then(|| gift(self.playback.shown.position(), house))?
    }

    pub fn show(&mut self, showing: Showing) {
        self.playback.waited_for = showing.waited_for();
        if (&showing.game, showing.closed) != (&self.showing.game, self.showing.closed) {
            self.clear_choice();
            self.playback.follow(&showing.game, showing.closed);
            if showing.stepped {
                self.playback.hurry();
            } else if showing.players.0.iter().any(|it| matches!(it, Player::Away(_))) {
                self.playback.catch_up();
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
        match self.playback.shown.preview(house) {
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
