//! A game with a friend, by link.

mod recap;
mod sending;

use leptos::{ev::KeyboardEvent, prelude::*};
use oware_play::{
    Destination, Name, Stop,
    activities::{Context, Corresponding},
    friends::{Arrival, Duel},
    playback::Phase,
};
use sending::Sending;

use crate::{
    components::{Button, Dialog, emblem, icon_button, link, offer, t, text_field},
    context::{Oware, keep_address, memo, use_oware},
    frame::{BoardScreen, Control, Frame, heading},
};

pub fn screen(corresponding: Corresponding) -> Option<AnyView> {
    let oware = use_oware();
    oware.open(corresponding);
    let frame = Frame::of::<Corresponding>()?;
    let duel = memo(move || oware.look(|it: &Corresponding, _| Some(it.duel().clone())));
    let is = move |check: fn(&Duel) -> bool| duel.read().as_ref().is_some_and(check);
    if oware.look(|it: &Corresponding, _| it.arrival()) == Some(Arrival::New) {
        frame.replay(usize::from(is(|it| it.stop().is_none())));
    }
    let new = || Destination::NewFriend.hash();
    keep_address(move || oware.look(|it: &Corresponding, _| it.address()).unwrap_or_else(new));

    // An end that can still be taken back must not open the way to the engine.
    let is_done = memo(move || frame.live.phase.get() == Phase::Over && !is(Duel::is_unsent));
    frame.cover.follow(is_done);
    let (sending, naming) = (Sending::new(oware, duel), RwSignal::new(false));
    let is_offered = move || is(|it| it.offer() == Some(!it.you()));
    let take_back = move || oware.act(Corresponding::take_back);
    let stop = move |stop| oware.act(|it: &mut Corresponding, cx| it.stop(stop, cx));
    let resign = move || _ = duel.get_untracked().map(|it| stop(Stop::Resigned(it.you())));
    let menu = move || {
        view! {
            <Button
                name="offer"
                symbol="people"
                hidden=!is(Duel::can_offer)
                action=move || oware.act(Corresponding::offer_to_stop)
            />
            <Button name="resign" symbol="flag" hidden=is(|it| it.is_over() || !it.has_begun()) action=resign />
            <Button
                name="change-sides"
                symbol="flip"
                hidden=is(|it| it.is_unsent() || !it.has_begun())
                action=move || oware.act(Corresponding::change_sides)
            />
            <Button name="show-link" symbol="share" hidden=!is(Duel::has_link) action=move || sending.show() />
            {link("new-game", Some("plus"), "", new())}
        }
    };
    let header = move || {
        let title = move || duel.read().as_ref().map(Duel::title).unwrap_or_default();
        (emblem("people", 3), heading(title, move || sending.note()))
    };
    let view = view! {
        <BoardScreen
            frame
            header
            menu
            command=Callback::new(move |key| if key == 'u' { take_back() })
            notice=move || notice(oware)
            panel=move || frame.settled_moves()
            cover=move || duel.get_untracked().map(|duel| recap::recap(oware, &duel, frame.cover))
        >
            <Control
                name="take-back"
                symbol="undo"
                hidden=is_done
                enabled=move || is(Duel::can_take_back)
                action=take_back
            />
            <Control name="replay" enabled=move || is(|it| it.game().plies() > 0) action=move || frame.replay(1) />
            <Control
                name="names"
                symbol="pencil"
                hidden=move || is(Duel::is_over)
                action=move || naming.set(true)
            />
            <Control name="recap" symbol="chart" hidden=move || !is_done.get() action=move || frame.cover.toggle() />
            <Control name="accept" symbol="people" hidden=move || !is_offered() action=move || stop(Stop::Agreed) />
            <span class="sender" hidden=is_offered data-link=move || sending.link()>
                <Control
                    name="send"
                    symbol="share"
                    enabled=move || is(Duel::has_link)
                    urged=move || is(Duel::is_unsent)
                    action=move || sending.send()
                />
            </span>
        </BoardScreen>
        {names(oware, duel, naming)}
        {sending.dialog()}
    };
    Some(view.into_any())
}

/// A browser that has never seen the game takes its reader for the one who was sent the link.
fn notice(oware: Oware) -> impl IntoView {
    let (is_dismissed, claimed) = (RwSignal::new(false), RwSignal::new(None));
    let change_sides: fn(&mut Corresponding, &mut Context) = Corresponding::change_sides;
    let question = memo(move || {
        oware.look(|it: &Corresponding, _| match it.duel() {
            _ if is_dismissed.get() => None,
            _ if it.has_parted() => Some(("friend.parted", "take-theirs")),
            duel if duel.is_guess() => Some(("friend.yours-too", "own-up")),
            duel if claimed.read().as_ref() == Some(duel) => Some(("friend.claimed", "undo")),
            _ => None,
        })
    });
    move || {
        let (key, name) = question.get()?;
        let accept = move || {
            oware.act(if name == "take-theirs" {
                Corresponding::take_theirs
            } else {
                change_sides
            });
            let duel = oware.peek(|app| Some(app.activity::<Corresponding>()?.duel().clone()));
            claimed.set(duel.filter(|_| name == "own-up"));
        };
        let decline = icon_button("decline", "close", move || is_dismissed.set(true));
        Some(offer(key, view! { <Button name action=accept /> }.into_any(), decline))
    }
}

fn names(oware: Oware, duel: Memo<Option<Duel>>, open: RwSignal<bool>) -> impl IntoView {
    let fields = move |duel: Duel| {
        [("friend.your-name", duel.you()), ("friend.their-name", !duel.you())].map(|(key, side)| {
            let rename = move |typed: String| {
                oware.act(|it: &mut Corresponding, cx| it.name(side, Name::new(&typed), cx));
            };
            text_field(key, duel.name(side).into(), Name::LONGEST, Callback::new(rename))
        })
    };
    let close_on_enter = move |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.is_composing() {
            // Or it would go on to press the control that gets the focus back.
            event.prevent_default();
            open.set(false);
        }
    };
    view! {
        <Dialog title="friend.names" open close=move || open.set(false)>
            <div class="pair" on:keydown=close_on_enter>{duel.get_untracked().map(fields)}</div>
            <p class="lead">{t("friend.names-mean")}</p>
            <Button name="done" kind="primary" action=move || open.set(false) />
        </Dialog>
    }
}
