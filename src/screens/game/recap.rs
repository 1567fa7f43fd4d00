//! The story of a finished game, and the way on to the next.

use leptos::prelude::*;
use oware_engine::{Opponent, Rung};
use oware_play::{
    Mode, Route, Venue,
    board::{Players, cause, headline, opponents},
    exercise::Remedy,
    game::{
        NewGame, Recap, campaign::Campaign, matches::Match, rating::Career, reading, well_done,
    },
    review::Review,
    route::Home,
    say,
};
use oware_rules::{BySide, Rules, Side};

use crate::{
    components::{Button, icon, link, opponent_emblem, prose, stars},
    context::{Oware, memo},
    frame::{Cover, card, facts},
};

/// How far "a little easier" and "a little harder" move Ata's rating.
const NUDGE: i32 = 100;

pub fn recap(oware: Oware, mode: Mode, cover: Cover) -> Option<AnyView> {
    let lesson = lesson(oware, mode);
    let app = oware.app.read_untracked();
    let played = app.match_at(mode)?;
    let (again, next) =
        (NewGame::after(&played, &app), Campaign::beaten(&played).and_then(Rung::above));
    let button = move |name, kind, label: String, new: NewGame| {
        let begin = move || {
            cover.close();
            oware.offer_game(new);
        };
        view! { <Button name kind label action=begin /> }
    };
    let plain = |name, kind, new| button(name, kind, say!(&format!("action.{name}")), new);
    let nudges = played.players.opponent().filter(|_| mode.venue == Venue::Ata).map(|ata| {
        let nudged = |by| again.against(Opponent::ata(i32::from(ata.rating()) + by));
        (plain("easier", "", nudged(-NUDGE)), plain("harder", "", nudged(NUDGE)))
    });
    let remedy = Remedy::after(&played, &app).map(|remedy| match remedy {
        Remedy::Guide => plain("with-guide", "primary", NewGame { is_guided: true, ..again }).into_any(),
        Remedy::Easier(ata) => plain("easier-game", "primary", NewGame::at(Venue::Ata).against(ata)).into_any(),
        Remedy::Lesson(topic) => {
            let (route, label) = (Route::Lesson(topic, None), say!("coach.lesson", title = topic.title()));
            view! { <a class="button primary" data-action="remedy" href=route.to_string()>{prose(&label)}</a> }.into_any()
        }
    });
    let ways_on = (
        nudges.filter(|_| remedy.is_none()),
        plain("play-again", if next.is_none() && remedy.is_none() { "primary" } else { "" }, again),
        remedy,
        next.map(Opponent::Rung).map(|it| {
            button(
                "next-opponent",
                "primary",
                say!("action.next-opponent", name = opponents::name(it)),
                again.against(it),
            )
        }),
    );
    let rated = played.is_rated.then(|| Career::of_games(&app).after_game(&played)).flatten();
    let opponent = played.players.opponent();
    let first_win = opponent.filter(|_| app.campaign(mode.rules).is_first_win(&played));
    let first_win = first_win.map(|it| say!("recap.first-win", name = opponents::name(it)));
    let goodbye = played.goodbye(&app);
    let words = view! {
        {rated.map(|change| view! { <p class="rated">{prose(&change)}</p> })}
        {(first_win.is_some() || goodbye.is_some()).then(|| view! {
            <div class="farewell" class:first-win=first_win.is_some()>
                {opponent_emblem(opponent)}
                <span>
                    {first_win.as_ref().map(|it| view! { <b>{prose(it)}</b> })} " "
                    {goodbye.map(|it| prose(&it))}
                </span>
            </div>
        })}
    };
    story(&played, cover, words.into_any(), lesson.into_any(), ways_on.into_any())
}

/// The card for any finished game. `words` follow the result.
pub fn story(
    played: &Match,
    cover: Cover,
    words: AnyView,
    lesson: AnyView,
    ways_on: AnyView,
) -> Option<AnyView> {
    let (game, stop, players) = (played.game(), played.stop, played.players);
    let recap = Recap::of(game, stop)?;
    let (class, why) =
        Campaign::epilogue(played).map_or(("", cause(game, stop, players)), |it| ("success", it));
    let mut rows = rows(&recap, players);
    rows.splice(
        ..0,
        game.rules().has_rounds().then(|| (say!("recap.rounds"), game.round().to_string())),
    );
    if let Some(control) = played.time_control() {
        let [south, north] = Side::BOTH.map(|side| reading(played.time_left(side).unwrap_or(0)));
        rows.push((say!("recap.clock"), control.text()));
        rows.push((say!("recap.time-left"), say!("recap.each-side", south = south, north = north)));
    }
    let well_done = players.you().and_then(|you| well_done(game, you));
    let well_done =
        well_done.map(|it| view! { <p class="lesson well-done">{icon("star")} {prose(&it)}</p> });
    let content = view! {
        <header>
            {Campaign::beaten(played).map(|_| stars(played.stars_at_stake(), "match.earned"))}
            <h2>{prose(&headline(game, stop, players)?)}</h2>
            <p class=class>{prose(&why)}</p>
            </header>
        <div class="story" tabindex="0">{words} {well_done} {lesson} {chart(&recap.scores, players, game.rules())} {facts(rows)}</div>
        <div class="actions">{link("review", None, "", Route::to_look_at(game, Home::default()))} {ways_on}</div>
    };
    Some(card("recap", "recap.title", cover, content.into_any()))
}

/// The coach starts on the game at once, so its review is ready by the time that it is asked for.
fn lesson(oware: Oware, mode: Mode) -> Option<impl IntoView> {
    let review = oware.peek(|app| Review::of_match(mode, app))?;
    oware.app.write().prepare(review);
    let found = memo(move || oware.look(|it: &Review, _| it.lesson()));
    Some(move || {
        match found.get() {
        (text, Some(route)) => view! {
            <a class="lesson" data-action="lesson" href=route.to_string()>{icon("flag")} {prose(&text)}</a>
        }
        .into_any(),
        (text, None) => view! { <p class="lesson">{prose(&text)}</p> }.into_any(),
    }
    })
}

fn rows(recap: &Recap, players: Players) -> Vec<(String, String)> {
    let captures = |side| {
        let share = say!("count.share", part = recap.captures[side], whole = recap.sowings[side]);
        (say!("recap.captures", who = players.who(side)), share)
    };
    let mut rows = vec![(say!("recap.moves"), recap.moves.to_string())];
    if let Some(you) = players.you() {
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

fn chart(scores: &[BySide<u8>], players: Players, rules: Rules) -> impl IntoView + use<> {
    let last = scores.last().copied().unwrap_or_default();
    let top = last.south.max(last.north).max(rules.goal()) + 1;
    // One unit a move across, and one a seed up. The picture is stretched to fit.
    let steps = |side| -> String {
        let step = |(x, score): (usize, &BySide<u8>)| match x {
            0 => format!("M0 {}", top - score[side]),
            _ => format!("H{x}V{}", top - score[side]),
        };
        scores.iter().enumerate().map(step).chain(["h1".into()]).collect()
    };
    let key = |side| format!("{} {}", players.name(side), last[side]);
    view! {
        <figure class="chart">
            <svg
                viewBox=format!("0 0 {} {top}", scores.len())
                preserveAspectRatio="none"
                role="img"
                aria-label=say!("recap.chart")
            >
                <path class="goal" d=format!("M0 {}h{}", top - rules.goal(), scores.len()) />
                <path class="south fill" d=format!("{}V{top}H0z", steps(Side::South)) />
                <path class="north" d=steps(Side::North) />
                <path class="south" d=steps(Side::South) />
            </svg>
            <figcaption>
                <span class="south">{key(Side::South)}</span>
                <span class="north">{key(Side::North)}</span>
                <span class="goal">{prose(&say!(if rules.has_rounds() { "recap.goal-houses" } else { "recap.goal" }, n = rules.goal()))}</span>
            </figcaption>
        </figure>
    }
}
