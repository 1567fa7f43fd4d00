//! A finished game, judged move by move.

mod graph;
mod summary;

use graph::Graph;
use leptos::prelude::*;
use oware_play::{
    Route,
    activities::Reviewing,
    study::{Judgement, Reason, Retry, Review},
};
use oware_rules::{Game, House, Side};
use summary::Summary;

use crate::{
    browser::announcer::announce,
    components::{
        Control, Menu, MoveList, Share, Status, Stepper, Toll,
        board::{Board, Seating, Table},
        prose,
    },
    context::{navigate, use_oware},
    words::{Chip, Names, records, spoken, study as say},
};

#[component]
pub fn ReviewScreen(game: Game, hash: String) -> impl IntoView {
    let oware = use_oware();
    let reviewing = oware.enter(Reviewing::new(game.clone()));
    let review = Memo::new(move |_| reviewing.read().review().clone());
    let toll = Memo::new(move |_| reviewing.read().toll());
    let seek = Callback::new(move |to| oware.act(|it: &mut Reviewing, cx| it.seek(to, cx)));
    let (names, record) = records::about(oware.peek(|app| app.origin(&game, &hash)), &game);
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
    table.preview_as_set();
    let marked = Memo::new(move |_| {
        let review = review.read();
        let is_shown = at_mistake.get() && review.retry().is_none() && toll.get().is_none();
        review.judgement(cursor.get()).filter(|_| is_shown)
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
    let words = Memo::new(move |_| {
        if toll.get().is_some() {
            return Default::default();
        }
        let (heading, sentence) = commentary(&review.read(), names);
        let is_choosing = table.selected.get().is_some() || table.refusal.get().is_some();
        let response = Status::respond(table, names).filter(|_| is_choosing);
        (heading, response.map_or(sentence, |(response, _)| response))
    });
    let step = Memo::new(move |_| {
        next_step(&review.read(), next_mistake.get()).filter(|_| toll.get().is_none())
    });
    let take_step = move |_| match step.get_untracked() {
        Some((_, Some(plies))) => seek.run(plies),
        Some((_, None)) => {
            oware.act(Reviewing::try_again);
            table.focus(House::new(shown.read_untracked().position().turn(), 0));
        }
        None => {}
    };
    let line = Memo::new(move |_| {
        let game = review.read().expected().filter(|_| step.read().is_some())?;
        Some(Route::Analysis(game, cursor.get() - 1).hash())
    });
    let moves = game.clone();
    Effect::new(move || {
        let played = moves.until(cursor.get());
        announce(&spoken::last_move(&played, names).unwrap_or("At the start.".into()));
    });
    let comments = record.comments.clone();
    let comment = move || {
        let here = comments.iter().filter(|(plies, _)| *plies == cursor.get());
        here.map(|(_, text)| view! { <blockquote>{text.clone()}</blockquote> }).collect_view()
    };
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
                <div>
                    <h1>"Review"</h1>
                    <p>{records::heading(&record, names)}</p>
                </div>
                <Share route=route.clone() record=record.clone() />
            </header>
            <div class="stage">
                <Board
                    table
                    notes
                    hint=Signal::derive(move || marked.get().map(|move_| move_.best))
                    sow=move |house| oware.act(|it: &mut Reviewing, cx| it.sow(house, cx))
                />
            </div>
            <Graph review cursor labels names seek />
            <div class="remarks">
                <Toll toll spend=move || oware.act(Reviewing::spend_hint) />
                <p role="status" hidden=move || toll.get().is_some()>
                    <b>{move || prose(&words.read().0)}</b>
                    " "
                    {move || prose(&words.read().1)}
                </p>
                <div class="actions">
                    // One button for every step, so that the keyboard's focus stays on it.
                    <button
                        class="button primary"
                        hidden=move || step.read().is_none()
                        on:click=take_step
                    >
                        {move || step.get().map(|(label, _)| label)}
                    </button>
                    <a class="button" hidden=move || line.read().is_none() href=line>
                        "See the line"
                    </a>
                </div>
                {comment}
            </div>
            <aside>
                <Summary review names seek />
                <MoveList game cursor labels seek />
            </aside>
            <div class="controls">
                <Stepper cursor plies seek />
                <Control
                    icon="flag"
                    label="Mistakes"
                    enabled=Signal::derive(move || next_mistake.get().is_some())
                    repeats=true
                    action=move || seek.run(next_mistake.get_untracked().unwrap_or(0))
                />
                <Control icon="lens" label="Analyse" action=analyse />
                <Menu here=route.clone() />
            </div>
        </div>
    }
}

/// The main button's words, and the move that it goes to unless it starts a retry.
fn next_step(
    review: &Review,
    next_mistake: Option<usize>,
) -> Option<(&'static str, Option<usize>)> {
    if review.cursor() == 0 {
        return Some(("See the turning point", Some(review.turning_point()?)));
    }
    review.judgement(review.cursor())?.label()?;
    match (review.retry(), review.tried()) {
        (Some(Retry::Choosing), _) => None,
        (_, Some(tried)) if tried.label().is_none() => Some(("Next mistake", Some(next_mistake?))),
        _ => Some(("Try again", None)),
    }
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
        // In a lost game nothing is labelled, but a gift of seeds is still worth a word.
        let reason = review.reason(number, move_.played).filter(|reason| {
            move_.label().is_some() || move_.is_hopeless() && matches!(reason, Reason::Allows(_))
        });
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
