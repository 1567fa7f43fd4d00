//! The engine's view: a game judged move by move.

use leptos::prelude::*;
use oware_play::{
    Route,
    analysis::Subject,
    board::Players,
    library::sentences,
    review::{EngineView, Offer},
    say,
};
use oware_rules::{House, Side};

use super::{graph, summary};
use crate::{
    components::{Button, link, share},
    context::{Oware, go_to, memo, use_oware},
    frame::{BoardScreen, Control, Frame, heading, label_look, moves, stepper, steps_of},
};

/// Reads the review. Its views wake at each milestone or step, and not for every judged move.
#[derive(Clone, Copy)]
pub struct Reader {
    oware: Oware,
    milestone: Memo<usize>,
    cursor: Memo<usize>,
    /// Whether there is a retry, and the move that is being tried.
    aside: Memo<(bool, Option<House>)>,
    pub seek: Callback<usize>,
}

impl Reader {
    /// For what is the same at every move.
    pub fn whole<T: Default>(self, look: impl FnOnce(&EngineView) -> T) -> T {
        _ = self.milestone.read();
        untrack(|| self.oware.look(|it, _| look(it)))
    }

    fn here<T: Default>(self, look: impl FnOnce(&EngineView) -> T) -> T {
        _ = self.cursor.read();
        _ = self.aside.read();
        self.whole(look)
    }
}

pub fn screen(subject: Subject) -> Option<AnyView> {
    let oware = use_oware();
    oware.open(oware.peek(|app| EngineView::new(subject.clone()).after(app.activity())));
    let Subject { record, players, .. } = subject.clone();
    let frame = Frame::of::<EngineView>()?;
    let seek = Callback::new(move |to| oware.act(|it: &mut EngineView, cx| it.seek(to, cx)));
    let reader = Reader {
        oware,
        milestone: memo(move || oware.look(|it: &EngineView, _| it.milestone())),
        cursor: memo(move || oware.look(|it: &EngineView, _| it.judged.cursor)),
        aside: memo(move || {
            oware.look(|it: &EngineView, _| {
                (it.judged.is_retrying(), it.judged.tried().map(|it| it.played))
            })
        }),
        seek,
    };
    let (plies, subtitle) = (record.game.plies(), sentences::heading(&record, players));
    let shared = Callback::new(move |()| {
        Some(subject.shared()).map(|(link, tree)| (Route::Review(link), tree))
    });
    let header = move || {
        let subtitle = subtitle.clone();
        (heading(|| say!("action.engines-view"), move || subtitle.clone()), share(shared))
    };
    let entries = move || {
        reader.whole(|it| {
            let numbered = it.judged.game.sowings().iter().zip(1..);
            numbered
                .map(|(&sowing, at)| (sowing, it.judged.judgement(at).and_then(|it| it.label())))
                .collect()
        })
    };
    let panel = move || {
        (
            graph(reader, plies, players),
            summary::summary(reader, players),
            untrack(|| reader.whole(|it| Some(link("coachs-view", None, "quiet", it.to_coach())))),
            moves(entries, Some((reader.cursor, seek))),
        )
    };
    let next_mistake = move || reader.here(EngineView::next_mistake);
    let analyse =
        move || untrack(|| reader.here(|it| Some(it.to_analysis()))).iter().for_each(go_to);
    Some(
        view! {
            <BoardScreen frame header panel remarks=move || remarks(reader, frame)>
                {stepper(reader.cursor, memo(move || plies), false, steps_of(reader.cursor, seek))}
                <Control
                    name="mistakes"
                    symbol="flag"
                    repeats=true
                    enabled=move || next_mistake().is_some()
                    action=move || seek.run(untrack(next_mistake).unwrap_or(0))
                />
                <Control name="analyse" symbol="lens" action=analyse />
            </BoardScreen>
        }
        .into_any(),
    )
}

fn graph(reader: Reader, plies: usize, players: Players) -> AnyView {
    let marks = |it: &EngineView| {
        let marked = it.judged.judgements().filter_map(|(at, move_)| Some((at, move_.label()?)));
        (it.judged.graph(), marked.map(|(at, label)| (at, label_look(label).1)).collect())
    };
    let reading =
        move || graph::reading(reader.here(|it| it.judged.chance()), players, Side::South);
    let progress = move || match reader.whole(|it| it.judged.progress()) {
        judged if judged < plies => say!("review.progress", judged = judged, n = plies),
        _ => String::new(),
    };
    let plot = Signal::derive(move || reader.whole(marks));
    graph::graph(
        plies,
        plot,
        [Signal::derive(reading), Signal::derive(progress)],
        reader.cursor,
        reader.seek,
    )
}

fn remarks(reader: Reader, frame: Frame) -> impl IntoView {
    let (oware, offer) = (reader.oware, move || reader.here(EngineView::offer));
    let label = move || match offer() {
        Some(Offer::TurningPoint(_)) => say!("action.turning-point"),
        Some(Offer::NextMistake(_)) => say!("action.next-mistake"),
        _ => say!("action.try-again"),
    };
    let take_offer = move || {
        oware.act(EngineView::take_offer);
        let choosing = |it: &EngineView| {
            Some(it.judged.shown()).filter(|_| reader.aside.get() == (true, None))
        };
        if let Some(game) = untrack(|| reader.here(choosing)) {
            frame.live.focus(House::new(game.position().turn(), 0));
        }
    };
    let line = move || Some(link("see-line", None, "", reader.here(EngineView::expected_line)?));
    let comments = move || {
        let comments: Vec<String> = reader.here(|it| it.comments().map(String::from).collect());
        comments.into_iter().map(|text| view! { <blockquote>{text}</blockquote> }).collect_view()
    };
    view! {
        <div class="actions">
            // One button for every step, so that the keyboard's focus stays on it.
            <Button
                name="next-step"
                kind="primary"
                label
                hidden=move || offer().is_none()
                action=take_offer
            />
            {line}
        </div>
        {comments}
    }
}
