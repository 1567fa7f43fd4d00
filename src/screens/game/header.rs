//! Who is playing, and what is at stake.

use leptos::prelude::*;
use oware_engine::{Opponent, Rung};
use oware_play::{
    Venue,
    board::{Players, Verdict, opponents, playback::Phase},
    game::{Scores, matches::Match},
    say,
};

use crate::{
    components::{opponent_emblem, stars, t},
    context::{Oware, memo},
    frame::Frame,
};

pub fn header(
    oware: Oware,
    venue: Venue,
    played: Memo<Option<Match>>,
    frame: Frame,
) -> impl IntoView {
    let over = memo(move || frame.live.phase.get() == Phase::Over);
    // A remark waits for its seeds to land.
    let landed = memo(move || {
        let playback = &frame.live.state.read().playback;
        playback.shown.plies() - usize::from(playback.is_moving())
    });
    let remark = memo(move || played.read().as_ref()?.remark(landed.get(), &oware.app.read()));
    let opponent = memo(move || played.read().as_ref()?.players.opponent());
    let title =
        move || opponent.get().map_or_else(|| venue.name(), |it| opponents::name(it).into());
    let subtitle = memo(move || {
        let place = played.read().as_ref().map(|it| place(it, over.get())).unwrap_or_default();
        if oware.settings().tournament { say!("match.tournament", place = place) } else { place }
    });
    let lit = memo(move || match &*played.read() {
        Some(played) if !over.get() || played.verdict() == Some(Verdict::Win) => {
            let is_warned = !over.get()
                && oware.app.with(|app| played.has_warnings(app) || played.is_guided(app));
            played.stars_at_stake().min(3 - u8::from(is_warned))
        }
        _ => 0,
    });
    let tally = move || {
        view! {
            <span class="tally">
                {move || stars(lit.get(), "match.at-stake")} <small>{t("match.for-a-win")}</small>
            </span>
        }
    };
    (
        move || opponent_emblem(opponent.get()),
        view! {
            <div>
                <h1>{title}</h1>
                <p class:remark=move || remark.read().is_some()>{move || remark.get().unwrap_or_else(|| subtitle.get())}</p>
            </div>
        },
        (venue == Venue::Campaign).then(tally),
    )
}

/// A result waits for the last seed to land.
fn place(played: &Match, is_over: bool) -> String {
    let score = if is_over { played.score_with_result() } else { played.score };
    match played.players.opponent() {
        Some(Opponent::Rung(rung)) => {
            let place = match played.venue {
                Venue::Campaign => {
                    say!("match.rung", n = rung.number(), rungs = Rung::TOP.number())
                }
                venue => venue.name(),
            };
            opponents::title(rung)
                .map_or(place.clone(), |it| say!("match.titled", title = it, place = place))
        }
        Some(ata) if played.is_rated => {
            say!("match.rated", place = say!("match.at-rating", rating = ata.rating()))
        }
        Some(ata) => say!("match.at-rating", rating = ata.rating()),
        None if played.players == Players::TWO_PEOPLE && score == [0; 2] => {
            say!("match.two-players")
        }
        None => Scores::text(score, played.players),
    }
}
