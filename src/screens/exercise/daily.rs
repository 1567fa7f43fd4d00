//! The daily puzzle, or a past day's.

use leptos::prelude::*;
use oware_play::{
    App, Context, Day, Route,
    exercise::{Badge, Dailies, Daily, Exercise, Standing},
    route::Choice,
    say,
};

use super::{
    Desk,
    calendar::{calendar, streak_facts},
};
use crate::{
    components::{Button, Dialog, emblem, icon, icon_button, link, offer, share_link, t},
    context::{go_to, memo},
    frame::{BoardScreen, Control, Cover, card},
};

pub fn screen(day: Option<Day>) -> AnyView {
    let not_out = || {
        view! {
            <div class="page">
                <h1>{t("puzzle.not-out")}</h1>
                {link("todays-puzzle", None, "primary", Route::Daily(None))}
            </div>
        }
        .into_any()
    };
    super::screen(Exercise::daily(day), not_out, board)
}

impl Desk {
    fn daily<T: Default>(self, look: impl FnOnce(&Daily, &Context) -> T) -> T {
        self.oware
            .look(|it: &Exercise, cx| it.dealer().map(|daily| look(daily, cx)).unwrap_or_default())
    }
}

fn board(desk: Desk) -> AnyView {
    let Desk { oware, frame } = desk;
    let (day, solved) =
        (memo(move || desk.daily(|it, _| it.day())), memo(move || desk.is(Standing::Solved)));
    frame.cover.follow(solved);

    let welcome = desk.welcome("welcome.puzzle");
    let (asking, sharing) = (RwSignal::new(false), RwSignal::new(false));
    let result = Callback::new(move |()| {
        let day = day.get_untracked()?;
        Some((
            oware.peek(|app| app.store.get::<Dailies>().boast(day, app.now))?,
            Route::Daily(Some(day)),
        ))
    });
    let reveal = move || {
        asking.set(false);
        frame.cover.lift();
        oware.act(Exercise::reveal);
    };
    let ask_or_reveal = move || {
        if untrack(|| desk.daily(Daily::is_at_stake)) { asking.set(true) } else { reveal() }
    };
    let show_calendar = move || {
        // An action reads the clock, in case the date has changed unseen.
        oware.apply(|_| {});
        frame.cover.toggle();
    };
    let is_done = move || desk.look(|it| it.attempt().is_some_and(|it| it.is_done()));
    let analyse =
        move || go_to(&Route::to_analyse(&frame.live.state.read_untracked().showing.game, 0));
    let today = memo(move || oware.app.read().now.day());
    let cover = move || {
        move || {
            let (_, day) = (today.get(), day.get()?);
            Some(oware.peek(|app| progress(app, day, frame.cover, solved.get_untracked(), sharing)))
        }
    };
    view! {
        <BoardScreen
            frame
            cover
            header=move || header(desk)
            notice=move || (new_day(desk, today), welcome.run())
            command=Callback::new(move |key| if key == 'u' { desk.retry() })
        >
            {desk.retry_control("undo")}
            {desk.replay_control()}
            <Control name="solution" symbol="hint" hidden=is_done action=ask_or_reveal />
            <Control name="analyse" symbol="lens" hidden=move || !is_done() action=analyse />
            <Control name="calendar" action=show_calendar />
        </BoardScreen>
        {share_link(sharing, "share.puzzle", result)}
        <Dialog title="puzzle.ask" open=asking close=move || asking.set(false)>
            <p>{t("puzzle.forfeit")}</p>
            <div class="actions">
                <Button name="reveal" action=reveal />
                <Button name="keep-trying" kind="primary" action=move || asking.set(false) />
            </div>
        </Dialog>
    }
    .into_any()
}

fn header(desk: Desk) -> impl IntoView {
    let streak =
        move || desk.daily(|_, cx| cx.store.get::<Dailies>().streak(cx.now).current.to_string());
    view! {
        {emblem("puzzle", 2)}
        {desk.heading()}
        <span class="tally" hidden=move || !desk.daily(|it, _| it.is_timely)>
            <b>{icon("flame")} {streak}</b>
            <small>{t("puzzle.streak")}</small>
        </span>
    }
}

/// Offers today's puzzle, over the header of yesterday's.
fn new_day(desk: Desk, today: Memo<Day>) -> impl IntoView {
    let dismissed = RwSignal::new(false);
    let is_due = memo(move || desk.daily(Daily::is_superseded) && !dismissed.get());
    move || {
        is_due.get().then(|| {
            let later = icon_button("later", "close", move || dismissed.set(true));
            offer(
                &say!("puzzle.new-day"),
                link("todays-puzzle", None, "", Route::Daily(Some(today.get()))),
                later,
            )
        })
    }
}

/// The streak, the calendar, and the way on to another puzzle.
fn progress(app: &App, day: Day, cover: Cover, solved: bool, sharing: RwSignal<bool>) -> AnyView {
    let (dailies, today) = (app.store.get::<Dailies>(), app.now.day());
    let title = match dailies.badge(day) {
        _ if !solved => "puzzle.yours",
        Some(Badge::Revealed) => "puzzle.helped",
        _ => "solve.solved",
    };
    let go = move |day| {
        cover.close();
        go_to(&Route::Daily(Some(day)));
    };
    let today_waits = day != today && dailies.badge(today).is_none();
    let content = view! {
        <header>
            <h2>{t(title)}</h2>
        </header>
        {streak_facts(app)}
        {calendar(app, Callback::new(go))}
        <div class="actions">
            <Button name="share-result" hidden=dailies.boast(day, app.now).is_none() action=move || sharing.set(true) />
            <Button name="today" kind="primary" hidden=!today_waits action=move || go(today) />
            {link("more-puzzles", None, if today_waits { "" } else { "primary" }, Route::Trainer(Choice::Any))}
        </div>
    };
    card("progress", "puzzle.yours", cover, content.into_any())
}
