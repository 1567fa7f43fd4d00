//! A finished game, judged move by move.

mod graph;
mod summary;

use leptos::prelude::*;
use oware_play::{
    Route,
    activities::{Offer, Reviewing},
    say,
    study::{Retry, Subject},
    words::records,
};
use oware_rules::{Game, House};

use crate::{
    components::{Button, link, share},
    context::{Oware, go_to, memo, use_oware},
    frame::{BoardScreen, Control, Frame, heading, moves, stepper},
};

/// Reads the review. Its views wake at each milestone or step, and not for every judged move.
#[derive(Clone, Copy)]
struct Reader {
    oware: Oware,
    milestone: Memo<usize>,
    cursor: Memo<usize>,
    /// The retry, and the hints left if one is owed.
    aside: Memo<(Option<Retry>, Option<usize>)>,
    seek: Callback<usize>,
}

impl Reader {
    /// For what is the same at every move.
    fn whole<T: Default>(self, look: impl FnOnce(&Reviewing) -> T) -> T {
        _ = self.milestone.read();
        untrack(|| self.oware.look(|it, _| look(it)))
    }

    fn here<T: Default>(self, look: impl FnOnce(&Reviewing) -> T) -> T {
        _ = self.cursor.read();
        _ = self.aside.read();
        self.whole(look)
    }
}

pub fn screen(game: &Game, hash: &str) -> Option<impl IntoView + use<>> {
    let oware = use_oware();
    let Subject { record, seats, .. } = open(oware, game, hash);
    let frame = Frame::of::<Reviewing>()?;
    let seek = Callback::new(move |to| oware.act(|it: &mut Reviewing, cx| it.seek(to, cx)));
    let reader = Reader {
        oware,
        milestone: memo(move || oware.look(|it: &Reviewing, _| it.milestone())),
        cursor: memo(move || oware.look(|it: &Reviewing, _| it.review().cursor())),
        aside: memo(move || oware.look(|it: &Reviewing, _| (it.review().retry(), it.toll()))),
        seek,
    };
    let (plies, subtitle) = (game.plies(), records::heading(&record, seats));
    let shared =
        Callback::new(move |()| Some((Route::Review(record.game.clone()), record.clone())));
    let header = move || {
        let subtitle = subtitle.clone();
        (heading(|| say!("title.review"), move || subtitle.clone()), share(shared))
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
            graph::graph(reader, plies, seats),
            summary::summary(reader, seats),
            moves(entries, Some((reader.cursor, seek))),
        )
    };
    let next_mistake = move || reader.here(Reviewing::next_mistake);
    let analyse = move || go_to(&untrack(|| reader.here(Reviewing::analysis_address)));
    Some(view! {
        <BoardScreen frame header panel remarks=move || remarks(reader, frame)>
            {stepper(reader.cursor, memo(move || plies), seek)}
            <Control
                name="mistakes"
                symbol="flag"
                repeats=true
                enabled=move || next_mistake().is_some()
                action=move || seek.run(untrack(next_mistake).unwrap_or(0))
            />
            <Control name="analyse" symbol="lens" action=analyse />
        </BoardScreen>
    })
}

fn open(oware: Oware, game: &Game, hash: &str) -> Subject {
    let subject = super::games::subject(oware, game, hash);
    oware.open(Reviewing::new(subject.clone()));
    subject
}

fn remarks(reader: Reader, frame: Frame) -> impl IntoView {
    let (oware, offer) = (reader.oware, move || reader.here(Reviewing::offer));
    let label = move || match offer() {
        Some(Offer::TurningPoint(_)) => say!("action.turning-point"),
        Some(Offer::NextMistake(_)) => say!("action.next-mistake"),
        _ => say!("action.try-again"),
    };
    let take_offer = move || {
        oware.act(Reviewing::take_offer);
        let choosing = |it: &Reviewing| {
            Some(it.review().shown()).filter(|_| it.review().retry() == Some(Retry::Choosing))
        };
        if let Some(game) = untrack(|| reader.here(choosing)) {
            frame.live.focus(House::new(game.position().turn(), 0));
        }
    };
    let line = move || Some(link("see-line", None, "", reader.here(Reviewing::expected_line)?));
    let comments = move || {
        let comments: Vec<String> = reader.here(|it| it.comments().map(String::from).collect());
        comments.into_iter().map(|text| view! { <blockquote>{text}</blockquote> }).collect_view()
    };
    view! {
        <div class="actions">
            {super::analysis::spend_hint(move || reader.aside.get().1, move || oware.act(Reviewing::spend_hint))}
            // One button for every step, so that the keyboard's focus stays on it.
            <Button name="next-step" kind="primary" label hidden=move || offer().is_none() action=take_offer />
            {line}
        </div>
        {comments}
    }
}
