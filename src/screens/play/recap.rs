//! The story of a finished game, and the way on to the next.

use leptos::prelude::*;
use oware_engine::Rung;
use oware_play::{
    NewGame, Recap, Route, Seats, Setup, Venue,
    activities::{Playing, Reviewing},
    say,
    words::{finish, opponents, rating},
};
use oware_rules::{BySide, MAJORITY, Side};

use crate::{
    components::{Button, icon, link, prose, stars, t},
    context::{Oware, memo},
    frame::{Cover, card, facts},
    screens::opponents::equal::{easier, harder},
};

pub fn recap(oware: Oware, venue: Venue, cover: Cover) -> Option<AnyView> {
    oware.apply(|cx| cx.read_progress());
    let lesson = lesson(oware, venue);
    let (app, playing) = (oware.app.read_untracked(), Playing::new(venue));
    let played = app.match_at(venue)?;
    let (recap, seats) = (Recap::ended(played.game(), played.stop())?, played.seats());
    let (beaten, again) = (playing.beaten(&app), playing.play_again(&app));
    let next = beaten.and_then(Rung::above);
    let offer = move |new: NewGame| {
        cover.close();
        oware.offer_game(new);
    };
    let begin = move |rung| offer(Setup { rung, ..again }.into());
    let against = move |name, kind, equal| view! { <Button name kind action=move || offer(NewGame::Against(equal)) /> };
    let nudges = played
        .equal()
        .map(|last| (against("easier", "", easier(last)), against("harder", "", harder(last))));
    let is_equal = venue == Venue::Equal;
    let equal = (is_equal || playing.is_stuck(&app))
        .then(|| against("play-equal", if is_equal { "primary" } else { "" }, app.equal()));
    let rated = rating::after_game(&app.career(), played.seed())
        .map(|change| view! { <p class="rated">{prose(&change)}</p> });
    let onwards = next.map(|rung| {
        let label = say!("action.next-opponent", name = opponents::name(rung));
        view! { <Button name="next-opponent" kind="primary" label action=move || begin(next) /> }
    });
    let (class, why) = match playing.epilogue(&app) {
        Some(epilogue) => ("success", epilogue),
        None => ("", finish::cause(played.game(), played.stop(), seats)),
    };
    let mut rows = rows(&recap, seats);
    if let Some((control, times)) = played.time_control().zip(played.times()) {
        let [south, north] = times.map(finish::reading);
        rows.push((say!("recap.clock"), finish::control(control)));
        rows.push((say!("recap.time-left"), say!("recap.each-side", south = south, north = north)));
    }
    let content = view! {
        <header>
            {beaten.map(|_| stars(played.stars_at_stake(), "match.earned"))}
            <h2>{prose(&finish::headline(played.game(), played.stop(), seats)?)}</h2>
            <p class=class>{prose(&why)}</p>
            {rated}
        </header>
        <div class="story" tabindex="0">{lesson} {chart(&recap.scores, seats)} {facts(rows)}</div>
        <div class="actions">
            {nudges}
            {link("review", None, "", Route::Review(played.game().clone()).hash())}
            {equal}
            <Button
                name="play-again"
                hidden=is_equal
                kind=if next.is_none() { "primary" } else { "" }
                action=move || begin(None)
            />
            {onwards}
        </div>
    };
    Some(card("recap", "recap.title", cover, content.into_any()))
}

/// The coach starts on the game at once, so its review is ready by the time that it is asked for.
fn lesson(oware: Oware, venue: Venue) -> Option<impl IntoView> {
    oware.prepare(oware.peek(|app| Reviewing::of_match(venue, app))?);
    let found = memo(move || oware.look(|it: &Reviewing, _| it.lesson()));
    Some(move || match found.get() {
        (text, Some(href)) => view! {
            <a class="lesson" data-action="lesson" href=href>{icon("flag")} {prose(&text)}</a>
        }
        .into_any(),
        (text, None) => view! { <p class="lesson">{prose(&text)}</p> }.into_any(),
    })
}

pub fn rows(recap: &Recap, seats: Seats) -> Vec<(String, String)> {
    let captures = |side| {
        let share = say!("count.share", part = recap.captures[side], whole = recap.sowings[side]);
        (say!("recap.captures", who = seats.who(side)), share)
    };
    let mut rows = vec![(say!("recap.moves"), recap.moves.to_string())];
    if let Some(you) = Side::BOTH.into_iter().find(|&side| seats.is_you(side)) {
        let biggest = say!("count.seeds", n = recap.biggest_capture[you]);
        rows.extend([captures(you), (say!("recap.your-biggest"), biggest)]);
    } else {
        let BySide { south, north } = recap.biggest_capture;
        rows.extend(Side::BOTH.map(captures));
        rows.push((say!("recap.biggest"), say!("recap.each-side", south = south, north = north)));
    }
    rows.push((say!("recap.quiet"), say!("count.moves", n = recap.longest_quiet)));
    rows
}

pub fn chart(scores: &[BySide<u8>], seats: Seats) -> impl IntoView + use<> {
    let last = scores.last().copied().unwrap_or_default();
    let top = last.south.max(last.north).max(MAJORITY) + 1;
    // One unit a move across, and one a seed up. The picture is stretched to fit.
    let steps = |side| -> String {
        let step = |(x, score): (usize, &BySide<u8>)| match x {
            0 => format!("M0 {}", top - score[side]),
            _ => format!("H{x}V{}", top - score[side]),
        };
        scores.iter().enumerate().map(step).chain(["h1".into()]).collect()
    };
    let key = |side| format!("{} {}", seats.name(side), last[side]);
    view! {
        <figure class="chart">
            <svg
                viewBox=format!("0 0 {} {top}", scores.len())
                preserveAspectRatio="none"
                role="img"
                aria-label=say!("recap.chart")
            >
                <path class="goal" d=format!("M0 {}h{}", top - MAJORITY, scores.len()) />
                <path class="south fill" d=format!("{}V{top}H0z", steps(Side::South)) />
                <path class="north" d=steps(Side::North) />
                <path class="south" d=steps(Side::South) />
            </svg>
            <figcaption>
                <span class="south">{key(Side::South)}</span>
                <span class="north">{key(Side::North)}</span>
                <span class="goal">{t("recap.goal")}</span>
            </figcaption>
        </figure>
    }
}
