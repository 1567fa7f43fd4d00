//! The coach's side panel: the graph, the moments, the level and the moves.

use leptos::prelude::*;
use oware_engine::{Opponent, Rung, coach::Moment};
use oware_play::{
    board::opponents,
    review::{Label, Tour, coach},
    say,
};
use oware_rules::Side;

use super::{coach::Guide, graph};
use crate::{
    components::{icon, link, prose, select, t},
    context::memo,
    frame::moves,
};

pub fn panel(guide: Guide) -> impl IntoView {
    let seek = Callback::new(move |to| guide.lead(&|it| it.seek(to)));
    let plies = guide.peek(|it| it.tour.coaching.game().plies());
    let plot = move |tour: &Tour| {
        let chances = (0..=plies).map_while(|ply| tour.coaching.chance_at(ply, tour.side));
        let moments = tour.moments.iter().map(|it| (it.ply, "blunder"));
        (
            chances.map(u32::from).collect(),
            moments.chain(tour.best_move().map(|ply| (ply, "find"))).collect(),
        )
    };
    let reading = |it: &Tour| graph::reading(it.chance().map(u32::from), it.players, it.side);
    let captions = [Signal::derive(move || guide.here(reading)), String::new().into()];
    let entries = |tour: &Tour| {
        let label = |ply| tour.moments.iter().any(|it| it.ply == ply).then_some(Label::Mistake);
        tour.coaching.game().sowings().iter().zip(1..).map(|(&it, ply)| (it, label(ply))).collect()
    };
    let to_the_engine = move || {
        guide.whole(|_| ());
        guide.peek(|it| Some(link("engines-view", Some("chart"), "quiet", it.to_engine_view())))
    };
    view! {
        <div class="moments" hidden=move || guide.whole(|it| !it.coaching.is_complete())>
            {move || guide.whole(|tour| stops(guide, tour))}
        </div>
        {graph::graph(plies, Signal::derive(move || guide.whole(plot)), captions, guide.cursor, seek)}
        <div class="filters">{choices(guide)}</div>
        {to_the_engine}
        {moves(move || guide.whole(entries), Some((guide.cursor, seek)))}
    }
}

fn stops(guide: Guide, tour: &Tour) -> Vec<AnyView> {
    let stop = |ply: usize, title: String, class: &'static str| {
        let is_turning = tour.coaching.turning_point() == Some(ply);
        let place = say!(
            if is_turning { "coach.at-turning-point" } else { "coach.at" },
            n = ply.div_ceil(2)
        );
        let is_mended =
            move |tour: &Tour| tour.moments.iter().any(|it| it.ply == ply && tour.is_mended(it));
        view! {
            <button
                class=class
                data-action="moment"
                data-ply=ply.to_string()
                aria-current=move || (guide.cursor.get() == ply).then_some("step")
                on:click=move |_| guide.lead(&|it| it.seek(ply))
            >
                <b>{prose(&title)}</b>
                " "
                <small>{prose(&place)}</small>
                {move || guide.here(is_mended).then(|| icon("take"))}
            </button>
        }
        .into_any()
    };
    let moment = |it: &Moment| stop(it.ply, coach::title(it), "blunder");
    let clean = tour
        .moments
        .is_empty()
        .then(|| view! { <p class="lead">{t("coach.clean")}</p> }.into_any());
    let best = tour.best_move().map(|ply| stop(ply, say!("coach.best"), "find"));
    clean.into_iter().chain(tour.moments.iter().map(moment)).chain(best).collect()
}

/// The level, and in other people's games whose side to take.
fn choices(guide: Guide) -> impl IntoView {
    let levels = Rung::all().filter(|&it| it <= Rung::MASTER);
    let levels = levels.map(|it| {
        say!("coach.level-of", n = it.number(), name = opponents::name(Opponent::Rung(it)))
    });
    let level = select(
        "coach.level",
        &levels.collect::<Vec<_>>(),
        memo(move || guide.whole(|it| usize::from(it.coaching.level().number()) - 1)),
        Callback::new(move |at| {
            _ = Rung::all().nth(at).map(|level| guide.act(&|it| it.choose_level(level)))
        }),
    );
    let players = guide.peek(|it| Some(it.tour.players)).filter(|it| it.waited_for().is_none());
    let side = players.map(|players| {
        select(
            "coach.side",
            &Side::BOTH.map(|side| say!("coach.for", name = players.name(side))),
            memo(move || guide.whole(|it| it.side as usize)),
            Callback::new(move |at: usize| guide.lead(&|it| it.coach(Side::BOTH[at % 2]))),
        )
    });
    (level, side)
}
