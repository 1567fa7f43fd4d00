//! What a board has to do next: move seeds, make a sound, speak, and wait.

use super::{
    Board, Sound,
    motion::Plan,
    playback::{Beat, Pit},
    spoken,
};
use crate::Pace;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cue {
    /// It replaces any plan that is running. A move has one for each time that it lifts a house.
    pub plan: Option<Plan>,
    pub sound: Option<Sound>,
    /// The same, to be felt.
    pub buzz: Option<Sound>,
    /// For a screen reader.
    pub speech: Option<String>,
    /// Milliseconds until [`Board::tick`]. `None` means that the board has caught up.
    pub wait: Option<u32>,
    /// Only the counts of seeds have changed.
    pub is_minor: bool,
}

impl Board {
    /// The cue after a change. `None` if a beat is still on show, and will call for the next itself.
    pub fn cue(&mut self) -> Option<Cue> {
        self.playback.beat.is_none().then(|| self.advance(false))
    }

    /// The last cue's wait is over.
    pub fn tick(&mut self) -> Cue {
        self.advance(self.pace != Pace::Instant)
    }

    /// The whole position, for a screen reader.
    pub fn describe(&self) -> String {
        spoken::position(self.playback.shown.position(), self.showing.players)
    }

    fn advance(&mut self, is_planned: bool) -> Cue {
        if matches!(self.playback.beat, None | Some(Beat::Rest | Beat::Think | Beat::Rewind)) {
            self.pace = self.settings.pace;
        }
        let wait = self.playback.advance(self.pace);
        let (beat, scene) = (self.playback.beat, &self.playback.scene);
        let plan = match (beat, wait) {
            (Some(beat), Some(millis)) if beat.starts_plan() => {
                Some(Plan::of_move(&self.cued, &self.playback, millis, self.pace))
            }
            _ if *scene == self.cued || is_planned && self.pace != Pace::Instant => None,
            _ => Some(Plan::glide(&self.cued, scene, self.pace)),
        };
        self.cued.clone_from(scene);
        let is_minor = matches!(beat, Some(Beat::Carry(_) | Beat::Drop { .. }));
        let sound = self.sound().filter(|_| self.settings.sound);
        // The other side's seeds are heard, and felt only when they capture.
        let mover = self.playback.shown.sowings().last().map(|it| it.mover());
        let is_felt = |it: &Sound| {
            !matches!(it, Sound::Seed(_)) || mover != self.showing.players.waited_for()
        };
        let buzz = self.sound().filter(|it| self.settings.vibration && is_felt(it));
        Cue { plan, sound, buzz, speech: self.speech(), wait, is_minor }
    }

    /// Each move is spoken as its seeds come to rest, and so is each jump.
    fn speech(&mut self) -> Option<String> {
        let shown = &self.playback.shown;
        (!self.playback.is_moving() && *shown != self.spoken).then(|| {
            let old = std::mem::replace(&mut self.spoken, shown.clone());
            spoken::change(&old, shown, self.showing.players)
        })
    }

    fn sound(&self) -> Option<Sound> {
        let game = &self.playback.shown;
        Some(match self.playback.beat? {
            Beat::Drop { into, .. } => Sound::Seed(self.playback.scene.count(Pit::House(into))),
            Beat::Capture(..) | Beat::Gather(_) | Beat::Sweep(_) => Sound::Capture,
            Beat::Fill(..) => Sound::Seed(4),
            Beat::Rest => match game.outcome().map(|outcome| outcome.winner()) {
                Some(winner @ Some(_)) if winner != self.showing.players.waited_for() => Sound::Win,
                Some(_) => Sound::End,
                None if self.pace != Pace::Instant => return None,
                None if game.sowings().last()?.captured() > 0 => Sound::Capture,
                None => Sound::Seed(4),
            },
            _ => return None,
        })
    }
}
