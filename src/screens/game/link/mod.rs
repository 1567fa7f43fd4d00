//! A game with a friend, by link.

mod sending;

use leptos::{ev::KeyboardEvent, prelude::*};
use oware_play::{
    Venue,
    board::{Name, Stop, playback::Phase},
    game::{
        link::{Arrival, ByLink},
        matches::Match,
    },
    say,
};
use sending::Sending;

use super::recap::story;

use crate::{
    components::{Button, Dialog, emblem, icon_button, link, offer, t, text_field},
    context::{Oware, go_to, keep_address, memo, use_oware},
    frame::{BoardScreen, Control, Frame, heading},
    screens::welcome::banner,
};

pub fn screen(game: ByLink) -> Option<AnyView> {
    let oware = use_oware();
    oware.open(game);
    let frame = Frame::of::<ByLink>()?;
    let played = memo(move || oware.look(|it: &ByLink, _| Some(it.played.clone())));
    let is = move |check: fn(&Match) -> bool| played.read().as_ref().is_some_and(check);
    if oware.look(|it: &ByLink, _| it.arrival) == Some(Arrival::New) {
        frame.replay(usize::from(is(|it| it.stop.is_none())));
    }
    keep_address(move || oware.look(|it: &ByLink, _| Some(it.route())));

    // An end that can still be taken back must not open the way to the engine.
    let is_done = memo(move || frame.live.phase.get() == Phase::Over && !is(Match::is_unsent));
    frame.cover.follow(is_done);
    let (sending, naming) = (Sending::new(oware, played), RwSignal::new(false));
    let is_offered = move || is(|it| it.offer() == Some(!it.you()));
    let take_back = move || oware.act(ByLink::take_back);
    let stop = move |stop| oware.act(|it: &mut ByLink, cx| it.stop(stop, cx));
    let resign = move || _ = played.get_untracked().map(|it| stop(Stop::Resigned(it.you())));
    let menu = move || {
        view! {
            <Button
                name="offer"
                symbol="people"
                hidden=!is(Match::can_offer)
                action=move || oware.act(ByLink::offer_to_stop)
            />
            <Button name="resign" symbol="flag" hidden=is(|it| it.is_over() || !it.has_begun()) action=resign />
            <Button
                name="change-sides"
                symbol="flip"
                hidden=is(|it| it.is_unsent() || !it.has_begun())
                action=move || oware.act(ByLink::change_sides)
            />
            {oware.look(ByLink::way_live).map(|route| link("back-live", Some("people"), "", route))}
            <Button name="show-link" symbol="share" hidden=!is(Match::has_link) action=move || sending.show() />
            {link("new-game", Some("plus"), "", Venue::Link.under(frame.rules()).route())}
        }
    };
    let welcome = banner(oware, frame.rules(), move || played.read().as_ref()?.invitation());
    let header = move || {
        let title = move || played.read().as_ref().map(Match::title).unwrap_or_default();
        (emblem("people", 3), heading(title, move || sending.note()))
    };
    let view = view! {
        <BoardScreen
            frame
            header
            menu
            command=Callback::new(move |key| if key == 'u' { take_back() })
            notice=move || (parted(oware), welcome.run())
            panel=move || frame.settled_moves()
            cover=move || played.get_untracked().map(|it| story(&it, frame.cover, ().into_any(), ().into_any(), rematch(oware)))
        >
            <Control
                name="take-back"
                symbol="undo"
                hidden=is_done
                enabled=move || is(Match::can_take_back)
                action=take_back
            />
            <Control name="replay" enabled=move || is(|it| it.game().plies() > 0) action=move || frame.replay(1) />
            <Control
                name="names"
                symbol="pencil"
                hidden=move || is(Match::is_over)
                action=move || naming.set(true)
            />
            <Control name="recap" symbol="chart" hidden=move || !is_done.get() action=move || frame.cover.toggle() />
            <Control name="accept" symbol="people" hidden=move || !is_offered() action=move || stop(Stop::Agreed) />
            <span class="sender" hidden=is_offered data-link=move || sending.link()>
                <Control
                    name="send"
                    symbol="share"
                    enabled=move || is(Match::has_link)
                    urged=move || is(Match::is_unsent)
                    action=move || sending.send()
                />
            </span>
        </BoardScreen>
        {names(oware, played, naming)}
        {sending.dialog()}
    };
    Some(view.into_any())
}

fn rematch(oware: Oware) -> AnyView {
    let start = move || {
        let mut next = None;
        oware.act(|it: &mut ByLink, cx| next = Some(it.rematch(cx)));
        next.inspect(go_to);
    };
    view! { <Button name="rematch" kind="primary" action=start /> }.into_any()
}

/// Offers the friend's copy of a game whose two copies have parted.
fn parted(oware: Oware) -> impl IntoView {
    let is_dismissed = RwSignal::new(false);
    let has_parted =
        memo(move || oware.look(|it: &ByLink, _| it.has_parted()) && !is_dismissed.get());
    move || {
        has_parted.get().then(|| {
            let accept = view! { <Button name="take-theirs" action=move || oware.act(ByLink::take_theirs) /> };
            offer(&say!("friend.parted"), accept.into_any(), icon_button("decline", "close", move || is_dismissed.set(true)))
        })
    }
}

fn names(oware: Oware, played: Memo<Option<Match>>, open: RwSignal<bool>) -> AnyView {
    let fields = move |played: Match| {
        [("friend.your-name", played.you()), ("friend.their-name", !played.you())].map(
            |(key, side)| {
                let rename = move |typed: String| {
                    oware.act(|it: &mut ByLink, cx| it.name(side, Name::new(&typed), cx));
                };
                text_field(
                    key,
                    played.players[side].name().into(),
                    Name::LONGEST,
                    Callback::new(rename),
                )
            },
        )
    };
    names_dialog(
        open,
        "friend.names-mean",
        Callback::new(move |()| played.get_untracked().map(fields).into_any()),
    )
}

/// `lead` is a key.
pub fn names_dialog(
    open: RwSignal<bool>,
    lead: &'static str,
    fields: Callback<(), AnyView>,
) -> AnyView {
    let close_on_enter = move |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.is_composing() {
            // Or it would go on to press the control that gets the focus back.
            event.prevent_default();
            open.set(false);
        }
    };
    view! {
        <Dialog title="friend.names" open close=move || open.set(false)>
            <div class="pair" on:keydown=close_on_enter>{fields.run(())}</div>
            <p class="lead">{t(lead)}</p>
            <Button name="done" kind="primary" action=move || open.set(false) />
        </Dialog>
    }
    .into_any()
}
