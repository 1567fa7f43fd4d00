use leptos::{html, prelude::*};
use oware_play::{
    Pace,
    playback::{Beat, Phase, Place, Playback},
};
use oware_rules::{Game, House, IllegalMove, Side, Sowing};
use wasm_bindgen::JsCast;

use crate::{
    browser::{
        announcer::announce, audio::Sound, device::Device, prefers_reduced_motion, timer::Timer,
    },
    context::{Oware, use_oware},
    words::{Names, spoken},
};

/// How long seeds take to settle after a jump, such as an undo.
const JUMP_MILLIS: u32 = 260;

/// Long enough to read why a house was refused. Then the status line goes back to the task.
const REFUSAL_MILLIS: u32 = 3_500;

/// The game that a board follows, and who plays it.
#[derive(Clone, Copy)]
pub struct Seating {
    pub game: Signal<Game>,
    /// No more moves will come, though the rules may allow some.
    pub closed: Signal<bool>,
    pub computer: Option<Side>,
    pub names: Signal<Names>,
    /// The game is being stepped through, so animation must never fall behind.
    pub hurried: bool,
}

impl Seating {
    /// Two people, playing to the end.
    pub fn for_game(game: Signal<Game>) -> Seating {
        Seating {
            game,
            closed: false.into(),
            computer: None,
            names: Names::TWO_PLAYERS.into(),
            hurried: false,
        }
    }
}

/// What a board is showing, shared with the words around it. It keeps the playback's time.
#[derive(Clone, Copy)]
pub struct Table {
    pub playback: RwSignal<Playback>,
    pub phase: Memo<Phase>,
    pub names: Signal<Names>,
    /// The house under the pointer, the focus or a held finger.
    pub aim: RwSignal<Option<House>>,
    /// The house that waits for a second tap.
    pub selected: RwSignal<Option<House>>,
    pub refusal: RwSignal<Option<(House, IllegalMove)>>,
    /// Whether aiming at a house shows what it would do.
    pub previews: RwSignal<bool>,
    pub preview: Memo<Option<Sowing>>,
    pub device: Signal<Device>,
    pub(super) hurried: bool,
    /// The game itself, which runs ahead of the playback.
    pub(super) game: Signal<Game>,
    pub(super) glide_millis: StoredValue<u32>,
    pub(super) element: NodeRef<html::Div>,
    oware: Oware,
    computer: Option<Side>,
    clock: Timer,
}

impl Table {
    pub fn new(Seating { game, closed, computer, names, hurried }: Seating) -> Table {
        let oware = use_oware();
        let playback = RwSignal::new(Playback::new(&game.read_untracked(), computer));
        let phase = Memo::new(move |_| playback.read().phase());
        let (aim, selected) = (RwSignal::new(None), RwSignal::new(None));
        let previews = RwSignal::new(true);
        let preview = Memo::new(move |_| {
            let shown = previews.get() && phase.get() == Phase::YourTurn;
            let house = aim.get().or(selected.get()).filter(|_| shown)?;
            playback.read().shown().preview(house).ok()
        });
        let table = Table {
            playback,
            phase,
            names,
            aim,
            selected,
            refusal: RwSignal::new(None),
            previews,
            preview,
            device: oware.device,
            hurried,
            computer,
            game,
            glide_millis: StoredValue::new(0),
            element: NodeRef::new(),
            oware,
            clock: Timer::default(),
        };
        Effect::new(move || {
            let (game, closed) = (game.get(), closed.get());
            let follow = |playback: &mut Playback| {
                playback.follow(&game, closed);
                if hurried {
                    playback.hurry();
                }
            };
            untrack(|| table.change(follow));
        });
        let refusal_fades = Timer::default();
        Effect::new(move || match table.refusal.get() {
            Some(_) => refusal_fades.set(REFUSAL_MILLIS, move || table.refusal.set(None)),
            None => refusal_fades.cancel(),
        });
        table
    }

    pub fn preview_as_set(self) -> Table {
        Effect::new(move || self.previews.set(self.oware.settings.get().previews));
        self
    }

    pub fn skip(self) {
        self.change(Playback::skip);
    }

    pub fn replay(self, moves: usize) {
        self.change(|playback| playback.replay(moves));
    }

    /// Drops a half-made choice, so that the status line is free to say something else.
    pub fn clear_choice(self) {
        self.selected.set(None);
        self.refusal.set(None);
    }

    pub fn focus(self, house: House) {
        let board = self.element.try_get_untracked().flatten();
        let button = board.and_then(|b| b.query_selector(&format!("[data-house={house}]")).ok()?);
        if let Some(button) = button {
            _ = button.unchecked_ref::<web_sys::HtmlElement>().focus();
        }
    }

    /// Tells a screen reader of each move as its seeds come to rest, and of each jump.
    pub fn speak_moves(self) {
        let settled = Memo::new(move |old: Option<&Game>| {
            let playback = self.playback.read();
            old.filter(|_| playback.is_moving()).unwrap_or(playback.shown()).clone()
        });
        Effect::new(move |old: Option<Game>| {
            let (new, names) = (settled.get(), self.names.get_untracked());
            if let Some(text) = old.and_then(|old| spoken::change(&old, &new, names)) {
                announce(&text);
            }
            new
        });
    }

    pub(super) fn speak_position(self) {
        let position = self.playback.read_untracked().shown().position();
        announce(&spoken::position(position, self.names.get_untracked()));
    }

    /// The seeds that can be seen in a place just now.
    pub(super) fn count(self, place: Place) -> Memo<u8> {
        Memo::new(move |_| self.playback.read().scene().count(place))
    }

    fn change(self, change: impl FnOnce(&mut Playback)) {
        self.clear_choice();
        self.playback.update(change);
        // A beat that is still on show will call for the next one itself.
        if self.playback.read_untracked().beat().is_none() {
            self.advance();
        }
    }

    fn advance(self) {
        let settings = self.oware.settings.get_untracked();
        let pace = if prefers_reduced_motion() { Pace::Instant } else { settings.pace };
        let millis = self.playback.write().advance(pace);
        let glide = match self.playback.read_untracked().beat() {
            _ if pace == Pace::Instant => 0,
            Some(Beat::Lift(_) | Beat::Carry(_) | Beat::Drop { .. }) => millis.unwrap_or(0),
            Some(Beat::Capture(_) | Beat::Sweep(_)) => millis.unwrap_or(0) * 3 / 2,
            _ => JUMP_MILLIS,
        };
        self.glide_millis.set_value(glide);
        match millis {
            Some(millis) => self.clock.set(millis, move || self.advance()),
            None => self.clock.cancel(),
        }
        if let Some(sound) = self.sound(pace).filter(|_| settings.sound) {
            self.oware.audio.play(sound);
        }
    }

    fn sound(self, pace: Pace) -> Option<Sound> {
        let playback = self.playback.read_untracked();
        let game = playback.shown();
        Some(match (playback.beat()?, game.outcome()) {
            (Beat::Drop { into, .. }, _) => Sound::Seed(playback.scene().count(Place::House(into))),
            (Beat::Capture(_) | Beat::Sweep(_), _) => Sound::Capture,
            (Beat::Rest, Some(end)) if end.winner().is_some_and(|it| Some(it) != self.computer) => {
                Sound::Win
            }
            (Beat::Rest, Some(_)) => Sound::End,
            (Beat::Rest, None) if pace == Pace::Instant => {
                match game.sowings().last()?.captured() {
                    0 => Sound::Seed(4),
                    _ => Sound::Capture,
                }
            }
            _ => return None,
        })
    }
}
