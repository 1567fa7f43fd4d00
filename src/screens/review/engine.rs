//! The engine's view: a game judged move by move.

use leptos::prelude::*;
use oware_play::{
    Seats,
    activities::{Judging, Offer, Toll},
    say,
    study::{Retry, Subject},
    words::records,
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
    /// The retry, and the hints left if one is owed.
    aside: Memo<(Option<Retry>, Option<Toll>)>,
    pub seek: Callback<usize>,
}

impl Reader {
    /// For what is the same at every move.
    pub fn whole<T: Default>(self, look: impl FnOnce(&Judging) -> T) -> T {
        _ = self.milestone.read();
        untrack(|| self.oware.look(|it, _| look(it)))
    }

    fn here<T: Default>(self, look: impl FnOnce(&Judging) -> T) -> T {
        _ = self.cursor.read();
        _ = self.aside.read();
        self.whole(look)
    }
}

pub fn screen(subject: Subject) -> Option<AnyView> {
    let oware = use_oware();
    oware.open(oware.peek(|app| Judging::after_coach(subject.clone(), app)));
    let Subject { record, seats, .. } = subject.clone();
    let frame = Frame::of::<Judging>()?;
    let seek = Callback::new(move |to| oware.act(|it: &mut Judging, cx| it.seek(to, cx)));
    let reader = Reader {
        oware,
        milestone: memo(move || oware.look(|it: &Judging, _| it.milestone())),
        cursor: memo(move || oware.look(|it: &Judging, _| it.review().cursor())),
        aside: memo(move || oware.look(|it: &Judging, _| (it.review().retry(), it.toll()))),
        seek,
    };
    let (plies, subtitle) = (record.game.plies(), records::heading(&record, seats));
    let shared = Callback::new(move |()| Some(subject.shared()));
    let header = move || {
        let subtitle = subtitle.clone();
        (heading(|| say!("action.engines-view"), move || subtitle.clone()), share(shared))
    };
    let entries = move || {
        reader.whole(|it| {
            let numbered = it.review().game().sowings().iter().zip(1..);
            numbered
                .map(|(&sowing, at)| (sowing, it.review().judgement(at).and_then(|it| it.label())))
                .collect()
        })
    };
    let panel = move || {
        (
            graph(reader, plies, seats),
            summary::summary(reader, seats),
            link("coachs-view", None, "quiet", untrack(|| reader.whole(Judging::coach_address))),
            moves(entries, Some((reader.cursor, seek))),
        )
    };
    let next_mistake = move || reader.here(Judging::next_mistake);
    let analyse = move || go_to(&untrack(|| reader.here(Judging::analysis_address)));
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

fn graph(reader: Reader, plies: usize, seats: Seats) -> AnyView {
    let marks = |it: &Judging| {
        let marked = it.review().judgements().filter_map(|(at, move_)| Some((at, move_.label()?)));
        (it.review().graph(), marked.map(|(at, label)| (at, label_look(label).1)).collect())
    };
    let reading =
        move || graph::reading(reader.here(|it| it.review().chance()), seats, Side::South);
    let progress = move || match reader.whole(|it| it.review().progress()) {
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
    let (oware, offer) = (reader.oware, move || reader.here(Judging::offer));
    let label = move || match offer() {
        Some(Offer::TurningPoint(_)) => say!("action.turning-point"),
        Some(Offer::NextMistake(_)) => say!("action.next-mistake"),
        _ => say!("action.try-again"),
    };
    let take_offer = move || {
        oware.act(Judging::take_offer);
        let choosing = |it: &Judging| {
            Some(it.review().shown()).filter(|_| it.review().retry() == Some(Retry::Choosing))
        };
        if let Some(game) = untrack(|| reader.here(choosing)) {
            frame.live.focus(House::new(game.position().turn(), 0));
        }
    };
    let line = move || Some(link("see-line", None, "", reader.here(Judging::expected_line)?));
    let comments = move || {
        let comments: Vec<String> = reader.here(|it| it.comments().map(String::from).collect());
        comments.into_iter().map(|text| view! { <blockquote>{text}</blockquote> }).collect_view()
    };
    view! {
        <div class="actions">
            {crate::screens::analysis::spend_hint(move || reader.aside.get().1, move || oware.act(Judging::spend_hint))}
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
