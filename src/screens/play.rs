//! A match: against the ladder, for practice, or between two people.

use leptos::{ev::KeyboardEvent, prelude::*};
use oware_engine::Rung;
use oware_play::{App, Event, HintState, Match, Mode, Setup, Verdict, playback::Phase};
use oware_rules::{House, Side};

use crate::{
    browser::timer::Timer,
    components::{
        Control, Emblem, Icon, Menu, RecapPanel, Stars, Status, StatusLine, Tone,
        board::{Board, Table},
    },
    context::use_oware,
    words::{Names, mode_name, opponents::character, status as say},
};

/// The last position stays in view this long before the recap covers it.
const RECAP_DELAY_MILLIS: u32 = 900;

#[component]
pub fn PlayScreen(mode: Mode) -> impl IntoView {
    let oware = use_oware();
    let saved = oware.select(move |app| app.match_in(mode).cloned());
    let first = saved.get_untracked()?;
    let computer = first.computer();
    let played = Memo::new(move |_| saved.get().unwrap_or_else(|| first.clone()));
    let game = Memo::new(move |_| played.read().game().clone());
    let rung = Memo::new(move |_| played.read().rung());
    let table =
        Table::new(game.into(), computer, Signal::derive(move || Names::against(rung.get())));
    let hint = oware.select(App::hint);
    let hinted = Signal::derive(move || match hint.get() {
        HintState::Given(hint) => Some(hint.house),
        _ => None,
    });

    let status = Memo::new(move |_| {
        let advice = match hint.get() {
            HintState::Unasked => None,
            HintState::Searching => Some(("Looking for the best move…".into(), Tone::Plain)),
            HintState::Given(hint) => Some((say::hint(hint), Tone::Good)),
        };
        let mut status = Status::of(table, advice);
        if game.read().plies() == 0 && status.news.is_empty() {
            status.news = "Sow from one of your houses. The first to capture 25 seeds wins.".into();
        }
        status
    });

    let recap_open = RwSignal::new(false);
    let over = Memo::new(move |_| table.phase.get() == Phase::Over);
    let delay = Timer::default();
    Effect::new(move || {
        recap_open.set(false);
        delay.cancel();
        if over.get() {
            delay.set(RECAP_DELAY_MILLIS, move || recap_open.set(true));
        }
    });
    let close_recap = move || {
        delay.cancel();
        recap_open.set(false);
        // By then the board is no longer inert.
        request_animation_frame(move || table.focus(House::new(Side::South, 0)));
    };

    let ask_hint = move || {
        table.clear_choice();
        table.aim.set(None);
        oware.send(Event::Hint);
    };
    // These work only while a house has focus, so they never fight a screen reader's own keys.
    let shortcut = move |event: KeyboardEvent| match event.key().to_ascii_lowercase().as_str() {
        _ if event.ctrl_key() || event.meta_key() || event.alt_key() => {}
        "u" => oware.send(Event::Undo),
        "r" => oware.send(Event::Redo),
        "h" => ask_hint(),
        _ => {}
    };
    let can = move |check: fn(&Match) -> bool| Signal::derive(move || played.with(check));
    let shows_recap = Memo::new(move |_| over.get() || mode == Mode::TwoPlayers);
    let hint_label = Signal::derive(move || match played.read().hints_left(mode) {
        _ if shows_recap.get() => "Recap".into(),
        Some(left) => format!("Hint · {left}"),
        None => "Hint".into(),
    });

    Some(view! {
        <div class="table">
            <header class="who">
                {move || view! { <Who mode rung=rung.get() /> }}
                {(mode == Mode::Campaign).then(|| {
                    let lost = move || over.get() && played.read().verdict() != Some(Verdict::Win);
                    let lit = Signal::derive(move || if lost() { 0 } else { played.read().stars_at_stake() });
                    view! { <Stars lit meaning="for a win in this game" /> }
                })}
            </header>
            <div class="stage">
                <div on:keydown=shortcut inert=recap_open>
                    <Board table hint=hinted sow=move |house| oware.send(Event::Sow(house)) />
                </div>
                {move || recap_open.get().then(|| {
                    view! { <Ending mode played=played.get_untracked() close=close_recap /> }
                })}
            </div>
            <StatusLine status />
            <div class="controls">
                <Control icon="undo" label="Undo" enabled=can(Match::can_undo) action=move || oware.send(Event::Undo) />
                <Control icon="redo" label="Redo" enabled=can(Match::can_redo) action=move || oware.send(Event::Redo) />
                <Control
                    icon="replay"
                    label="Replay"
                    enabled=can(|played| played.game().plies() > 0)
                    action=move || table.replay()
                />
                <Control
                    icon=Signal::derive(move || if shows_recap.get() { "chart" } else { "hint" })
                    label=hint_label
                    enabled=Signal::derive(move || over.get() || played.read().can_hint(mode))
                    action=move || if over.get_untracked() { recap_open.update(|open| *open = !*open) } else { ask_hint() }
                />
                <Menu>
                    <button on:click=move |_| oware.offer_game(Setup::rematch(mode))>
                        <Icon name="plus" />
                        <span>"New game"</span>
                    </button>
                </Menu>
            </div>
        </div>
    })
}

#[component]
fn Who(mode: Mode, rung: Option<Rung>) -> impl IntoView {
    let Some(rung) = rung else {
        return view! {
            <span class="emblem"><Icon name="people" /></span>
            <div><h1>{mode_name(mode)}</h1><p>"South and North, on one device"</p></div>
        }
        .into_any();
    };
    let who = character(rung);
    let place = match mode {
        Mode::Campaign => format!("Opponent {} of {}", rung.number(), Rung::TOP.number()),
        _ => mode_name(mode).into(),
    };
    let title = who.title.map(|title| format!("{title} · ")).unwrap_or_default();
    view! {
        <Emblem rung />
        <div><h1>{who.name}</h1><p>{title + &place}</p></div>
    }
    .into_any()
}

/// The recap, and the way on to the next game.
#[component]
fn Ending(mode: Mode, played: Match, #[prop(into)] close: Callback<()>) -> impl IntoView {
    let oware = use_oware();
    let advanced = mode == Mode::Campaign && played.verdict() == Some(Verdict::Win);
    let next = played.rung().and_then(Rung::above).filter(|_| advanced);
    let start = move |rung| {
        oware.start_game(Setup { rung, ..Setup::rematch(mode) });
        close.run(());
    };
    view! {
        <RecapPanel
            game=played.game().clone()
            names=Names::against(played.rung())
            stars=advanced.then(|| played.stars_at_stake())
            close
        >
            <button class="button" class:primary=next.is_none() on:click=move |_| start(None)>
                "Play again"
            </button>
            {next.map(|rung| view! {
                <button class="button primary" on:click=move |_| start(Some(rung))>
                    {format!("Next: {}", character(rung).name)}
                </button>
            })}
        </RecapPanel>
    }
}
