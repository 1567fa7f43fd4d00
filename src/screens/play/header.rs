//! Who is playing, and what is at stake.

use leptos::prelude::*;
use oware_engine::Rung;
use oware_play::{
    Match, Seat, Seats, Venue, Verdict, say,
    words::{finish, opponents},
};
use oware_rules::Side;

use crate::{
    components::{opponent_emblem, stars, t},
    context::{Oware, memo},
    frame::heading,
};

pub fn header(oware: Oware, venue: Venue, over: Memo<bool>) -> impl IntoView {
    let seats = move || oware.app.read().match_at(venue).map_or(Seats::TWO_PEOPLE, Match::seats);
    let title = memo(move || {
        seats().computer().map_or_else(|| venue.name(), |_| seats().name(Side::North))
    });
    let subtitle = memo(move || {
        let app = oware.app.read();
        let played = app.match_at(venue).filter(|it| it.rung().is_some() && !it.is_over());
        let standing = played.map(|it| it.is_rated() && (it.is_at_stake() || !app.aids().any()));
        // The result waits for the last seed to land.
        let score = if over.get() { Match::match_score } else { Match::earlier_score };
        let mut place = match app.match_at(venue).filter(|it| it.rung().is_none()).map(score) {
            Some(score) if seats() != Seats::TWO_PEOPLE || score != [0; 2] => {
                finish::score(score, seats())
            }
            _ => place(venue, seats().0.north),
        };
        if app.aids().tournament {
            place = say!("match.tournament", place = place);
        }
        standing.map_or(place.clone(), |is_rated| {
            say!(if is_rated { "match.rated" } else { "match.unrated" }, place = place)
        })
    });
    let lit: Memo<usize> = memo(move || match oware.app.read().match_at(venue) {
        Some(played) if !over.get() || played.verdict() == Some(Verdict::Win) => {
            let is_aided = !over.get() && oware.app.read_untracked().aids().any();
            played.stars_at_stake().min(3 - u8::from(is_aided)).into()
        }
        _ => 0,
    });
    let tally = move || {
        view! {
            <span class="tally">
                {move || stars(lit.get() as u8, "match.at-stake")} <small>{t("match.for-a-win")}</small>
            </span>
        }
    };
    let emblem = move || {
        _ = title.read();
        opponent_emblem(untrack(seats).0.north)
    };
    (
        emblem,
        heading(move || title.get(), move || subtitle.get()),
        (venue == Venue::Campaign).then(tally),
    )
}

fn place(venue: Venue, opponent: Seat) -> String {
    let rung = match opponent {
        Seat::Opponent(rung) => rung,
        Seat::Equal(equal) => return say!("match.at-rating", rating = equal),
        _ => return say!("match.two-players"),
    };
    let place = match venue {
        Venue::Campaign => say!("match.rung", n = rung.number(), rungs = Rung::TOP.number()),
        _ => venue.name(),
    };
    opponents::title(rung)
        .map_or(place.clone(), |it| say!("match.titled", title = it, place = place))
}
