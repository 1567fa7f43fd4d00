//! Keeps the relays in step with the game, for as long as its screen is open.

use leptos::{prelude::*, task::spawn_local};
use oware_play::game::link::live::{Connection, Live, Signal};

use crate::{
    browser::{
        self,
        relays::{Library, Mailbox},
        timer::Timer,
    },
    context::{Oware, memo, watch},
};

const RELOAD_MILLIS: u32 = 3_000;
const REPOST_MILLIS: u32 = 10_000;

pub fn keep(oware: Oware) {
    let (library, mailbox) = (RwSignal::new_local(None), StoredValue::new_local(None::<Mailbox>));
    load(oware, library, Timer::default());
    let orders = memo(move || oware.look(|it: &Live, _| it.orders()));
    watch(move || {
        let mut mailbox = mailbox.write_value();
        match (&*mailbox, &*library.read(), &*orders.read()) {
            (Some(open), _, Some(orders)) => open.follow(orders),
            (None, Some(library), Some(orders)) => {
                *mailbox = library.connect(orders, move |it| hear(oware, it))
            }
            _ => *mailbox = None,
        }
    });
    on_cleanup(move || _ = mailbox.try_update_value(Option::take));

    let connection = memo(move || oware.look(|it: &Live, _| it.connection()));
    let (repost, call) = (Timer::default(), Timer::default());
    watch(move || match (connection.get(), orders.read()) {
        (Connection::Refused | Connection::WrongDate, _) => {
            repost.set(REPOST_MILLIS, move || oware.act(Live::retry))
        }
        _ => repost.cancel(),
    });
    watch(move || {
        match oware.look(Live::time_to_call).filter(|_| connection.get() == Connection::Open) {
            Some(millis) => call.set(millis.clamp(200, 1 << 30) as u32, move || {
                mailbox.read_value().iter().for_each(Mailbox::refresh)
            }),
            None => call.cancel(),
        }
    });
}

fn load(oware: Oware, library: RwSignal<Option<Library>, LocalStorage>, timer: Timer) {
    spawn_local(async move {
        let loaded = browser::load("live").await;
        let has_failed = loaded.is_none();
        if library.try_set(loaded).is_none() && has_failed {
            hear(oware, Signal::Lost);
            timer.set(RELOAD_MILLIS, move || load(oware, library, timer));
        }
    });
}

/// A signal is never meant for a stale board, so another tab's changes are taken up first.
fn hear(oware: Oware, signal: Signal) {
    oware.app.write().catch_up();
    oware.act(|it: &mut Live, cx| it.hear(signal, cx));
}
