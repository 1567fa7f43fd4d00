//! Train and Learn: the lists of exercises, and the board that they share.

mod calendar;
pub mod daily;
pub mod endings;
pub mod help;
pub mod learn;
pub mod task;
pub mod train;

use leptos::prelude::*;
use oware_play::{
    Route,
    board::playback::Phase,
    exercise::{Exercise, Stage, Standing},
    route::{Choice, Topic},
    say,
};
use oware_rules::Rules;

use super::{waiting, welcome};
use crate::{
    components::{emblem, link, prose, t},
    context::{Oware, go_to, memo, use_oware},
    frame::{BoardScreen, Control, Frame, heading, stepper},
};

/// What every exercise's views read and act through.
#[derive(Clone, Copy)]
struct Desk {
    oware: Oware,
    frame: Frame,
}

/// Opens an exercise, and draws its board once there is one.
fn screen(
    exercise: Exercise,
    nothing: fn() -> AnyView,
    board: impl Fn(Desk) -> AnyView + Send + 'static,
) -> AnyView {
    let oware = use_oware();
    oware.open(exercise);
    let stage = memo(move || oware.look(|it: &Exercise, _| it.stage()));
    let draw = move || match stage.get() {
        Stage::Waiting => waiting("puzzle.loading"),
        Stage::Empty => untrack(nothing),
        _ => {
            untrack(|| Frame::of::<Exercise>().map(|frame| board(Desk { oware, frame }))).into_any()
        }
    };
    draw.into_any()
}

fn missing() -> AnyView {
    notice("help", "puzzle.missing", String::new())
}

fn notice(symbol: &str, title: &str, lead: String) -> AnyView {
    view! {
        <div class="page notice">
            {emblem(symbol, 1)}
            <h1>{t(title)}</h1>
            <p class="lead" hidden=lead.is_empty()>{prose(&lead)}</p>
            <div class="actions">
                {link("more-training", None, "", Route::Train)}
                {link("trainer", None, "primary", Route::Trainer(Choice::Any))}
            </div>
        </div>
    }
    .into_any()
}

impl Desk {
    fn look<T: Default>(self, look: impl FnOnce(&Exercise) -> T) -> T {
        self.oware.look(|it, _| look(it))
    }

    /// Whether the try has come to this, and its seeds to rest.
    fn is(self, standing: Standing) -> bool {
        self.frame.live.phase.get() == Phase::Over
            && self.look(Exercise::standing) == Some(standing)
    }

    fn has_moved(self) -> bool {
        self.look(|it| it.attempt().is_some_and(|it| it.own_moves().next().is_some()))
    }

    fn heading(self) -> impl IntoView {
        heading(
            move || self.look(|it| it.source.title(it.attempt())),
            move || self.look(|it| it.source.subtitle(it.attempt())),
        )
    }

    /// For a stranger who has been sent this.
    fn welcome(self, key: &'static str) -> ViewFn {
        welcome::banner(self.oware, self.frame.rules(), move || {
            (!self.has_moved()).then(|| say!(key))
        })
    }

    fn retry(self) {
        self.frame.cover.lift();
        self.oware.act(Exercise::retry);
    }

    fn hint(self) {
        self.frame.look_up();
        self.oware.act(Exercise::hint);
    }

    fn go_on(self) {
        let exit = untrack(|| self.look(|it| it.source.exit().filter(|_| it.may_go_on())));
        exit.map_or_else(|| self.oware.act(Exercise::go_on), |exit| go_to(&exit));
    }

    fn retry_control(self, symbol: &'static str) -> impl IntoView {
        let (enabled, urged) = (move || self.has_moved(), move || self.is(Standing::Refuted));
        view! { <Control name="retry" symbol enabled urged action=move || self.retry() /> }
    }

    fn replay_control(self) -> impl IntoView {
        let replay = move || self.frame.replay(untrack(|| self.look(Exercise::plies)));
        view! { <Control name="replay" enabled=move || self.has_moved() action=replay /> }
    }

    /// The board for puzzles that come one after another.
    fn series(self, art: ViewFn, tally: ViewFn, menu: ViewFn, notice: ViewFn) -> AnyView {
        let command = Callback::new(move |key| match key {
            'u' => self.retry(),
            'h' => self.hint(),
            _ => {}
        });
        let is_example = self.look(Exercise::stage) == Stage::Example;
        view! {
            <BoardScreen frame=self.frame command menu notice header=move || (art.run(), self.heading(), tally.run())>
                {if is_example { self.example_controls() } else { self.controls() }}
            </BoardScreen>
        }
        .into_any()
    }

    fn example_controls(self) -> AnyView {
        let (at, last) = (
            memo(move || self.look(Exercise::frame).0),
            memo(move || self.look(Exercise::frame).1),
        );
        view! {
            {stepper(at, last, true, Callback::new(move |by| self.oware.act(|it: &mut Exercise, _| it.step(by))))}
            <Control name="exercises" symbol="arrow" urged=move || at.get() == last.get() action=move || self.go_on() />
        }
        .into_any()
    }

    fn controls(self) -> AnyView {
        let (next_hint, may_go_on) =
            (move || self.look(Exercise::next_hint), move || self.look(Exercise::may_go_on));
        let ended = self.look(|it| it.source.topic()?.ends_rules());
        let ends_the_rules = ended == Some(Rules::Abapa);
        let next = move || match ended.and_then(|_| self.look(|it| it.source.exit())) {
            Some(Route::Game(..)) => say!("action.play"),
            Some(_) => say!("action.invitation"),
            None if may_go_on() && !self.is(Standing::Solved) => say!("action.skip"),
            None => say!("action.next"),
        };
        let learn_on = move || go_to(&Route::Lesson(Topic::Draws, None));
        view! {
            {self.retry_control("undo")}
            {(!ends_the_rules).then(|| self.replay_control())}
            <Control
                name="hint"
                label=move || say!(next_hint().unwrap_or("action.hint"))
                enabled=move || next_hint().is_some()
                action=move || self.hint()
            />
            {ends_the_rules.then(|| view! { <Control name="learn-on" symbol="book" action=learn_on /> })}
            <Control
                name="next"
                symbol="arrow"
                label=next
                enabled=may_go_on
                urged=move || self.is(Standing::Solved)
                action=move || self.go_on()
            />
        }
        .into_any()
    }
}
