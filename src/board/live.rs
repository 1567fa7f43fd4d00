use std::time::Duration;

use leptos::{html, prelude::*};
use oware_play::{
    Pace,
    board::playback::{Phase, Pit},
    board::{Board, Cue, Showing},
};
use oware_rules::{House, Side};
use wasm_bindgen::JsCast;

use super::seeds::Seeds;
use crate::{
    browser::{announcer::announce, audio::vibrate, prefers_reduced_motion, timer::Timer},
    context::{Oware, memo, use_oware},
};

/// Long enough to read why a house was refused. Then the status goes back to the task.
const REFUSAL_MILLIS: u32 = 3_500;

/// A board on the page. It carries out the board's cues, and keeps its time.
#[derive(Clone, Copy)]
pub struct Live {
    /// Its readers sleep through a sowing's falling seeds, which wake only `counts`.
    pub state: RwSignal<Board>,
    pub phase: Memo<Phase>,
    /// Fires when the player asks for something, so that the same answer is spoken again.
    pub asked: Trigger,
    /// While it is set, it is given every press of a house, and nothing is sown.
    pub pen: StoredValue<Option<Callback<House>>>,
    pub(super) measured: Trigger,
    pub(super) seeds: Seeds,
    pub(super) element: NodeRef<html::Div>,
    counts: [RwSignal<u8>; 14],
    /// Whether it tells a screen reader of its moves.
    speaks: bool,
    oware: Oware,
    clock: Timer,
    refusal: Timer,
}

fn places() -> impl Iterator<Item = Pit> {
    House::all().map(Pit::House).chain(Side::BOTH.map(Pit::Tray))
}

impl Live {
    pub fn new(showing: Showing, speaks: bool) -> Live {
        let state = Board::new(showing);
        let seeds = Seeds::new(&state.playback.scene);
        let state = RwSignal::new(state);
        let live = Live {
            state,
            phase: memo(move || state.read().phase()),
            asked: Trigger::new(),
            pen: StoredValue::new(None),
            measured: Trigger::new(),
            speaks,
            seeds,
            element: NodeRef::new(),
            counts: std::array::from_fn(|_| RwSignal::new(0)),
            oware: use_oware(),
            clock: Timer::default(),
            refusal: Timer::default(),
        };
        live.change(&mut |_| {});
        live
    }

    pub fn change(self, change: &mut dyn FnMut(&mut Board)) {
        let mut settings = self.oware.peek(|app| app.settings());
        if prefers_reduced_motion() {
            settings.pace = Pace::Instant;
        }
        // A house also loses the pointer or the focus as its screen closes.
        let Some(mut state) = self.state.try_write() else { return };
        state.configure(settings, self.oware.device.get_untracked());
        change(&mut state);
        let cue = state.cue();
        drop(state);
        if let Some(cue) = cue {
            self.perform(cue, now());
        }
    }

    /// Returns the house if it is to be sown.
    pub(super) fn choose(self, house: House) -> Option<House> {
        let mut chosen = None;
        self.change(&mut |state| chosen = state.choose(house));
        self.refusal.cancel();
        // The second half of a double tap is no answer to the guard.
        if self.state.read_untracked().guarded().is_some() {
            self.oware.guard.cover_everything();
        }
        if self.state.read_untracked().is_refusing() {
            self.asked.notify();
            self.refusal.set(REFUSAL_MILLIS, move || self.change(&mut Board::clear_choice));
        }
        chosen
    }

    /// Runs a move's code once, unseen. The browser compiles it on first use, which would otherwise
    /// be while the first tap waits.
    pub fn rehearse(self) -> Option<()> {
        let mut state = self.state.try_read_untracked()?.clone();
        let mut next = state.showing.clone();
        next.game.play(next.game.legal_moves().next()?).ok()?;
        state.show(next);
        self.seeds.rehearse(&state.cue()?.plan?);
        House::all().for_each(|house| _ = state.look(house));
        Some(())
    }

    pub fn focus(self, house: House) {
        let board = self.element.try_get_untracked().flatten();
        let button = board.and_then(|b| b.query_selector(&format!("[data-house={house}]")).ok()?);
        if let Some(button) = button {
            _ = button.unchecked_ref::<web_sys::HtmlElement>().focus();
        }
    }

    pub(super) fn count(self, place: Pit) -> RwSignal<u8> {
        self.counts[places().position(|it| it == place).unwrap_or(0)]
    }

    /// `due` is when the cue should have come.
    fn perform(self, cue: Cue, due: f64) {
        let state = self.state.read_untracked();
        if let Some(plan) = &cue.plan {
            self.seeds.play(plan);
        }
        if !cue.is_minor {
            self.seeds.stack(&state.playback.scene);
        }
        for (count, place) in self.counts.iter().zip(places()) {
            if count.get_untracked() != state.count(place) {
                count.set(state.count(place));
            }
        }
        cue.sound.inspect(|&sound| self.oware.audio.play(sound));
        // Off the tap's own task, so that it never waits for the motor.
        cue.buzz.inspect(|&sound| set_timeout(move || vibrate(sound), Duration::ZERO));
        cue.speech.filter(|_| self.speaks).inspect(|speech| announce(speech));
        let Some(millis) = cue.wait else { return self.clock.cancel() };
        // The seeds keep time by themselves, so a late timer must not make the next one later.
        let due = f64::from(millis) + if cue.is_minor { due } else { now() };
        self.clock.set((due - now()) as u32, move || {
            let cue = self.state.write_untracked().tick();
            if !cue.is_minor {
                self.state.notify();
            }
            self.perform(cue, due);
        });
    }
}

fn now() -> f64 {
    window().performance().map_or(0.0, |clock| clock.now())
}
