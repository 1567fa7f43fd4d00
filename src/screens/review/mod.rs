//! A finished game, judged move by move.

mod graph;
mod summary;

use graph::Graph;
use leptos::prelude::*;
use oware_play::{
    Event, Route,
    study::{Judgement, Retry, Review},
};
use oware_rules::{Game, Side};
use summary::Summary;

use super::no_hints_left;
use crate::{
    components::{
        Control, Icon, Menu, MoveList, ShareDialog, Stepper,
        board::{Board, Seating, Table},
        prose,
    },
    context::{navigate, use_oware},
    words::{Chip, Names, records, study as say},
};

#[component]
pub fn ReviewScreen(game: Game) -> impl IntoView {
    let oware = use_oware();
    let latest = oware.select(|app| app.review().cloned());
    let Some(first) = latest.get_untracked() else { return no_hints_left() };
    let review = Memo::new(move |_| latest.get().unwrap_or_else(|| first.clone()));
    let (names, record) = records::about(oware, &game);
    let cursor = Memo::new(move |_| review.read().cursor());
    let shown = Memo::new(move |_| review.read().shown());
    // The board takes a move only where there is a mistake to improve on.
    let at_mistake = Memo::new(move |_| shown.read().plies() < cursor.get());
    let table = Table::new(Seating {
        names: names.into(),
        closed: Signal::derive(move || !at_mistake.get()),
        hurried: true,
        ..Seating::for_game(shown.into())
    });
    let marked = Memo::new(move |_| {
        let review = review.read();
        review.judgement(cursor.get()).filter(|_| at_mistake.get() && review.retry().is_none())
    });
    let notes = Signal::derive(move || match marked.get() {
        Some(move_) => vec![(move_.played, "Played".to_string()), (move_.best, "Better".into())],
        None => Vec::new(),
    });
    let labels = Memo::new(move |_| {
        review.read().judgements().map(|(_, move_)| move_.label()).collect::<Vec<_>>()
    });
    let next_mistake = Memo::new(move |_| {
        let is_ours = |side: Side| !names.is_you(!side);
        let review = review.read();
        let mistakes =
            review.judgements().filter(|(_, m)| m.label().is_some() && is_ours(m.played.side()));
        mistakes.map(|(number, _)| number).min_by_key(|&number| number <= cursor.get())
    });
    let words = Memo::new(move |_| commentary(&review.read(), names));
    let can_retry = Memo::new(move |_| {
        let review = review.read();
        review.judgement(cursor.get()).is_some_and(|m| m.label().is_some())
            && review.retry() != Some(Retry::Choosing)
    });
    let comments = record.comments.clone();
    let comment = move || {
        let here = comments.iter().filter(|(plies, _)| *plies == cursor.get());
        here.map(|(_, text)| view! { <blockquote>{text.clone()}</blockquote> }).collect_view()
    };
    let sharing = RwSignal::new(false);
    let (route, plies) = (Route::Review(game.clone()), game.plies());
    let analyse = move || {
        navigate(&Route::Analysis(
            review.read_untracked().game().clone(),
            shown.read_untracked().plies(),
        ))
    };

    view! {
        <div class="study">
            <header class="who">
                <div><h1>"Review"</h1><p>{records::heading(&record, names)}</p></div>
                <button class="bare" aria-label="Share" on:click=move |_| sharing.set(true)>
                    <Icon name="share" />
                </button>
            </header>
            <div class="stage">
                <Board
                    table
                    notes
                    hint=Signal::derive(move || marked.get().map(|move_| move_.best))
                    sow=move |house| oware.send(Event::Sow(house))
                />
            </div>
            <Graph review cursor labels names />
            <div class="remarks">
                <p role="status">
                    <b>{move || prose(&words.read().0)}</b>
                    " "
                    {move || prose(&words.read().1)}
                </p>
                <div class="actions">
                    {move || can_retry.get().then(|| view! {
                        <button class="button primary" on:click=move |_| oware.send(Event::Undo)>"Try again"</button>
                    })}
                    {move || (cursor.get() == 0).then(|| review.read().turning_point()).flatten().map(|number| view! {
                        <button class="button primary" on:click=move |_| oware.send(Event::Seek(number))>
                            "See the turning point"
                        </button>
                    })}
                </div>
                {comment}
            </div>
            <aside>
                <Summary review names />
                <MoveList game cursor labels />
            </aside>
            <div class="controls">
                <Stepper cursor plies />
                <Control
                    icon="flag"
                    label="Mistakes"
                    enabled=Signal::derive(move || next_mistake.get().is_some())
                    action=move || oware.send(Event::Seek(next_mistake.get_untracked().unwrap_or(0)))
                />
                <Control icon="lens" label="Analyse" action=analyse />
                <Menu here=route.clone() />
            </div>
        </div>
        <ShareDialog open=sharing route record />
    }
    .into_any()
}

/// A heading, and the sentence that follows it.
fn commentary(review: &Review, names: Names) -> (String, String) {
    let number = review.cursor();
    let Some(judgement) = review.judgement(number) else {
        return match review.is_complete() {
            true if review.turning_point().is_some() => (
                "The review is ready.".into(),
                "Step through the game, or drag along the graph.".into(),
            ),
            true => ("No turning point.".into(), "No single move gave this game away.".into()),
            false => ("Reviewing…".into(), "You can look at the moves judged so far.".into()),
        };
    };
    let why = |move_: &Judgement, spoil| {
        let reason = review.reason(number, move_.played).filter(|_| move_.label().is_some());
        reason.map(|reason| say::reason(&reason, move_, spoil)).unwrap_or_default()
    };
    match review.retry() {
        None => (say::verdict(&judgement, names), why(&judgement, true)),
        Some(Retry::Choosing) => (
            format!("Find a better move than {}.", Chip(judgement.played)),
            "Play it on the board.".into(),
        ),
        Some(Retry::Tried(house)) => match review.judge(number, house) {
            Some(tried) if tried.label().is_some() => {
                (format!("{} falls short.", Chip(house)), why(&tried, false))
            }
            tried => {
                let is_best = tried.as_ref().is_some_and(|tried| tried.best == house);
                let praise = if is_best { "the best move" } else { "about as good as the best" };
                let chance = tried.map(|tried| {
                    format!("It keeps a winning chance of {}.", say::percent(tried.chances[0]))
                });
                (format!("Yes! {} is {praise}.", Chip(house)), chance.unwrap_or_default())
            }
        },
    }
}
