//! The page before a live game, on which the player agrees to connect.

use leptos::{prelude::*, task::spawn_local};
use oware_play::{
    Venue,
    board::Name,
    exercise::welcome,
    game::{LinkGames, link::live::Live},
    say,
    words::join,
};
use oware_rules::{Position, Rules, Side};

use crate::{
    browser::{self, location, relays::Library},
    components::{Button, feature, live_prose, prose, t, text_field},
    context::{Oware, memo},
    screens::{game::choose::clock, welcome::learn_first},
};

pub fn door(oware: Oware) -> AnyView {
    oware.peek(|app| welcome::arrive(app));
    let (welcome, control, is_carried) = untrack(|| {
        oware.look(|it: &Live, _| {
            (it.welcome(), it.invitation.as_ref().and_then(|it| it.clock), it.is_carrying_a_seat())
        })
    });
    let rules = untrack(|| oware.look(|it: &Live, _| it.played.game().rules()));
    let (is_new, problem) = (welcome.is_none(), RwSignal::new(String::new()));
    let agree = move || {
        if !clock::is_accepted() {
            return;
        }
        spawn_local(async move {
            let keys = browser::load::<Library>("live").await.and_then(|it| it.keys());
            let words = if keys.is_some() { String::new() } else { say!("live.unloaded") };
            // The player may have left, or an earlier tap may have got here first.
            if let Some((keys, secret)) = problem.try_set(words).is_none().then_some(keys).flatten()
                && !untrack(|| oware.look(|it: &Live, _| it.has_agreed()))
            {
                oware.act(|it: &mut Live, cx| it.agree(keys, secret, cx));
                untrack(|| oware.look(|it: &Live, _| it.route())).inspect(location::replace);
            }
        });
    };
    let rename = move |typed: String| oware.act(|it: &mut Live, cx| it.name(Name::new(&typed), cx));
    let name = oware.peek(|app| app.store.get::<LinkGames>().name);
    let is_stranger = !is_new && !is_carried && oware.peek(|app| welcome::is_stranger(app));
    let timing = control
        .filter(|_| !is_carried)
        .map(|it| join(&[it.meaning(Side::North), say!("live.vanishing")]));
    let has_clock = memo(move || oware.terms().clock(Venue::Live).is_some());
    let picture = move || {
        let about = move || (say!("live.title"), say!("live.first-plays"), ().into_any());
        feature(memo(|| Some(Position::START)), about)
    };
    view! {
        <div class="page door">
            <h1>{prose(&welcome.unwrap_or_else(|| say!(if rules == Rules::Abapa { "live.invite" } else { "live.invite-to" }, name = rules.name())))}</h1>
            <section class="chore">
                {(!is_carried).then(|| text_field("friend.your-name", name.into(), Name::LONGEST, Callback::new(rename)))}
                {is_new.then(|| view! {
                    {clock::chooser(Venue::Live)}
                    <small>{live_prose(move || say!(if has_clock.get() { "live.vanishing" } else { "live.slowly" }))}</small>
                })}
                {timing.map(|it| view! { <p>{prose(&it)}</p> })}
                <p class="lead">{t("live.consent")}</p>
                <p class="problem" role="status" hidden=move || problem.read().is_empty()>{move || problem.get()}</p>
                <div class="actions">
                    <Button name="first-lesson" symbol="book" hidden=!is_stranger action=move || learn_first(oware, rules) />
                    <Button name=if is_new { "go-live" } else { "join" } symbol="people" kind="primary" action=agree />
                </div>
            </section>
            {(!is_new).then(picture)}
        </div>
    }
    .into_any()
}
