//! A game with a friend, live.

mod connection;
mod door;
mod reactions;

use leptos::prelude::*;
use oware_play::{
    Route, Venue,
    board::{Name, Stop, playback::Phase},
    exercise::welcome,
    game::{link::live::Live, matches::Match},
    say,
};
use reactions::Reactions;

use super::{clocks::clocks, link::names_dialog, recap::story, stopping};
use crate::{
    browser::location,
    components::{Button, Dialog, Sender, emblem, link, live_prose, offer, text_field},
    context::{Oware, go_to, keep_address, memo, use_oware, watch},
    frame::{BoardScreen, Control, Frame},
    screens::Screen,
};

pub fn screen(game: Live) -> Screen {
    let oware = use_oware();
    let has_board = oware.peek(|app| game.is_known(app));
    let draw = move || {
        oware.open(game);
        if has_board { table(oware).into_any() } else { door::door(oware) }
    };
    Screen { title: say!("live.title"), has_board, draw: Box::new(draw) }
}

fn table(oware: Oware) -> Option<impl IntoView> {
    let frame = Frame::of::<Live>()?;
    connection::keep(oware);
    keep_address(move || oware.look(|it: &Live, _| it.route()));
    let played = memo(move || oware.look(|it: &Live, _| Some(it.played.clone())));
    let is_player = memo(move || oware.look(|it: &Live, _| it.side().is_some()));
    let is = move |check: fn(&Match) -> bool| {
        is_player.get() && played.read().as_ref().is_some_and(check)
    };
    let is_alone = memo(move || oware.look(|it: &Live, _| it.awaits_guest()));
    let over = memo(move || frame.live.phase.get() == Phase::Over);
    frame.cover.follow(over);

    let [inviting, carrying, naming, resigning] = [(); 4].map(|()| RwSignal::new(false));
    watch(move || inviting.set(is_alone.get()));
    watch(move || resigning.set(!over.get() && resigning.get_untracked()));
    let (reactions, stop) =
        (Reactions::new(oware), move |stop| oware.act(|it: &mut Live, cx| it.stop(stop, cx)));
    let is_offered = move || is(|it| it.offer() == Some(!it.you()));
    let withdraw = move || {
        oware.act(Live::withdraw);
        go_to(&Route::Opponents(Venue::Live));
    };
    let menu = move || {
        let is_playing = is(|it| !it.is_over()) && !is_alone.get();
        view! {
            <Button name="offer" symbol="people" hidden=!is_playing || !oware.look(|it: &Live, _| it.can_offer()) action=move || oware.act(Live::offer_to_stop) />
            <Button name="resign" symbol="flag" hidden=!is_playing action=move || resigning.set(true) />
            <Button name="withdraw" symbol="bin" hidden=!is_alone.get() action=withdraw />
            <Button name="names" symbol="pencil" hidden=!is_player.get() action=move || naming.set(true) />
            <Button name="carry-seat" symbol="code" hidden=!is_player.get() action=move || carrying.set(true) />
            {link("new-game", Some("plus"), "", Venue::Live.under(frame.rules()).route())}
        }
    };
    let header = move || {
        let note = memo(move || reactions.words().unwrap_or_else(|| oware.look(Live::note)));
        let title = move || played.read().as_ref().map(Match::title).unwrap_or_default();
        view! {
            {emblem("people", 3)}
            <div>
                <h1>{title}</h1>
                <p class:remark=move || reactions.words().is_some()>{move || note.get()}</p>
            </div>
        }
    };
    let control = played.get_untracked()?.time_control();
    let overlay = control.map(|it| clocks::<Live>(oware, frame, it, memo(move || !over.get())));
    let name = move |()| {
        let rename =
            move |typed: String| oware.act(|it: &mut Live, cx| it.name(Name::new(&typed), cx));
        let name = played.get_untracked().map(|it| it.players[it.you()].name()).unwrap_or_default();
        text_field("friend.your-name", name.into(), Name::LONGEST, Callback::new(rename))
    };
    // Two endings can cross, and then the result changes under the card.
    let ending = memo(move || played.read().as_ref().map(|it| (it.stop, it.game().plies())));
    let recap = move || {
        move || {
            _ = ending.read();
            let played = played.get_untracked()?;
            untrack(|| {
                story(&played, frame.cover, rematch_words(oware), ().into_any(), rematch(oware))
            })
        }
    };
    let seat = memo(move || oware.look(|it: &Live, _| it.seat_route()));
    let invitation = memo(move || oware.look(|it: &Live, _| it.route()));
    let unfinished = memo(move || invitation.get().filter(|_| is(|it| !it.is_over())));
    watch(move || match &*unfinished.read() {
        Some(route) => oware.peek(|app| welcome::leave_a_way_back(route, app)),
        None => oware.peek(|app| welcome::arrive(app)),
    });
    let lead =
        move || if is_alone.get_untracked() { "live.link-means" } else { "live.watchers-link" };
    let trouble = memo(move || oware.look(|it: &Live, _| it.trouble()));
    Some(view! {
        <BoardScreen
            frame
            venue=Venue::Live
            header
            menu
            notice=move || notice(oware, trouble, is_player)
            panel=move || frame.settled_moves()
            overlay=overlay.into_any()
            cover=recap
        >
            <Control name="react" symbol="smile" hidden=move || !is_player.get() enabled=move || !is_alone.get() action=move || reactions.choose() />
            <Control
                name="replay"
                enabled=move || played.read().as_ref().is_some_and(|it| it.game().plies() > 0)
                action=move || frame.replay(1)
            />
            <Control name="recap" symbol="chart" hidden=move || !over.get() action=move || frame.cover.toggle() />
            <Control name="accept" symbol="people" hidden=move || !is_offered() action=move || stop(Stop::Agreed) />
            <Control name="invite" symbol="share" urged=is_alone action=move || inviting.set(true) />
        </BoardScreen>
        <Dialog title="live.invite" open=inviting close=move || inviting.set(false)>
            <p class="problem" hidden=move || trouble.read().is_none()>{move || trouble.get()}</p>
            <Sender route=invitation lead=lead() with_code=true />
        </Dialog>
        <Dialog title="action.carry-seat" open=carrying close=move || carrying.set(false)>
            <Sender route=seat lead="live.seat-means" with_code=true />
        </Dialog>
        {names_dialog(naming, "live.name-means", Callback::new(name))}
        {stopping::confirm(Callback::new(move |()| played.get_untracked()), Callback::new(stop), resigning)}
        {reactions.dialog()}
    })
}

/// What is wrong, and the way round it.
fn notice(oware: Oware, trouble: Memo<Option<String>>, is_player: Memo<bool>) -> impl IntoView {
    let has_parted = memo(move || oware.look(|it: &Live, _| it.has_parted()));
    let by_link = move || {
        let mut route = None;
        oware.act(|it: &mut Live, cx| route = it.carry_on_by_link(cx));
        route.inspect(location::replace);
    };
    move || {
        let (words, way) = match trouble.get() {
            Some(words) => (
                words,
                view! { <Button name="by-link" hidden=move || !is_player.get() action=by_link /> },
            ),
            None if has_parted.get() => (
                say!("friend.parted"),
                view! { <Button name="take-theirs" action=move || oware.act(Live::take_theirs) /> },
            ),
            None => return None,
        };
        crate::browser::announcer::announce(&words);
        Some(offer(&words, way.into_any(), ().into_any()))
    }
}

fn rematch_words(oware: Oware) -> AnyView {
    let words = memo(move || oware.look(|it: &Live, _| it.rematch_in_words()));
    view! { <p class="success" role="status" hidden=move || words.read().is_none()>{live_prose(move || words.get().unwrap_or_default())}</p> }
        .into_any()
}

fn rematch(oware: Oware) -> AnyView {
    let can_ask = memo(move || {
        oware.look(|it: &Live, _| it.side().is_some_and(|you| !it.wants_rematch(you)))
    });
    view! { <Button name="rematch" kind="primary" hidden=move || !can_ask.get() action=move || oware.act(Live::ask_for_rematch) /> }
        .into_any()
}
