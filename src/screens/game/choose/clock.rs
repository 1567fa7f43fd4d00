//! The choice of a clock for the next game.

use leptos::prelude::*;
use oware_play::{
    Venue,
    game::{NewGame, Terms, TimeControl},
    say,
};

use oware_rules::Side;

use crate::{
    components::{choice, live_prose, number_field},
    context::{Oware, memo, use_oware},
};

const PRESETS: [Option<TimeControl>; 3] =
    [None, Some(TimeControl::TOURNAMENT), Some(TimeControl::FAST)];

/// Whether the clock that has been typed will do. If not, it shows why.
pub fn is_accepted() -> bool {
    let problem = document().query_selector(".timing .problem").ok().flatten();
    problem.inspect(|it| it.scroll_into_view_with_bool(false)).is_none()
}

pub fn offer_game(oware: Oware, new: NewGame) {
    if is_accepted() {
        oware.offer_game(new);
    }
}

pub fn chooser(venue: Venue) -> AnyView {
    let oware = use_oware();
    let control = memo(move || oware.terms().clock(venue));
    let choose = move |control| oware.apply(|cx| Terms::choose_clock(venue, control, cx));
    let own = control.get_untracked().filter(|&it| !PRESETS.contains(&Some(it)));
    let is_own = RwSignal::new(own.is_some());
    let typed =
        RwSignal::new(own.map_or([10, 10, 0], TimeControl::numbers).map(|it| it.to_string()));
    // Only live can the two sides have different times.
    let fields: &[(usize, &str)] = match venue {
        Venue::Live => {
            &[(0, "clock.your-minutes"), (1, "clock.their-minutes"), (2, "clock.seconds")]
        }
        _ => &[(0, "clock.minutes"), (2, "clock.seconds")],
    };
    let parsed = move || {
        typed.with(|[south, north, seconds]| {
            TimeControl::typed([south, if venue == Venue::Live { north } else { "" }, seconds])
        })
    };
    let take_typed = move || untrack(parsed).map_or((), |control| choose(Some(control)));
    let chosen = memo(move || {
        PRESETS.iter().position(|&it| !is_own.get() && it == control.get()).unwrap_or(PRESETS.len())
    });
    let pick = Callback::new(move |index: usize| {
        is_own.set(index == PRESETS.len());
        PRESETS.get(index).map_or_else(take_typed, |&preset| choose(preset));
    });
    let field = move |&(index, key): &(usize, &str)| {
        let change = move |text| {
            typed.write()[index] = text;
            take_typed();
        };
        number_field(key, typed.read_untracked()[index].clone(), 3, Callback::new(change))
    };
    let is_refused = move || is_own.get() && parsed().is_none();
    let meaning = move || match control.get() {
        _ if is_refused() => say!(
            "clock.refused",
            minutes = TimeControl::MOST_MINUTES,
            seconds = TimeControl::MOST_SECONDS
        ),
        Some(it) => it.meaning(Side::South),
        None => String::new(),
    };
    view! {
        <div class="timing">
            {choice("clock.title", &["clock.none", "clock.tournament", "clock.fast", "clock.own"], chosen, pick)}
            <div class="pair" hidden=move || chosen.get() != PRESETS.len()>
                {fields.iter().map(field).collect_view()}
            </div>
            <small role="status" class:problem=is_refused>{live_prose(meaning)}</small>
        </div>
    }
    .into_any()
}
