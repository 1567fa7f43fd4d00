//! A match: against the ladder, for practice, or between two people.

use leptos::{ev::KeyboardEvent, prelude::*};
use oware_engine::Rung;
use oware_play::{
    App, Event, HintState, Match, Mode, Route, Setup, Verdict, lessons::Lesson, playback::Phase,
};
use oware_rules::Game;

use crate::{
    components::{
        Control, Curtain, Emblem, Icon, Menu, RecapPanel, Stars, Status, StatusLine, Tone,
        board::{Board, Seating, Table},
    },
    context::use_oware,
    words::{Names, mode_name, opponents::character, status as say},
};

#[component]
pub fn PlayScreen(mode: Mode) -> impl IntoView {
    let oware = use_oware();
    let saved = oware.select(move |app| app.match_in(mode).cloned());
    let first = saved.get_untracked()?;
    let computer = first.computer();
    let played = Memo::new(move |_| saved.get().unwrap_or_else(|| first.clone()));
    let game = Memo::new(move |_| played.read().game().clone());
    let rung = Memo::new(move |_| played.read().rung());
    let names = Signal::derive(move || Names::against(rung.get()));
    let table = Table::new(Seating { computer, names, ..Seating::for_game(game.into()) });
    Effect::new(move || table.previews.set(oware.settings.get().previews));
    let hint = oware.select(App::hint);
    let hinted = Signal::derive(move || match hint.get() {
        HintState::Given(hint) => Some(hint.house),
        _ => None,
    });

    let status = Memo::new(move |_| {
        let advice = match hint.get() {
            HintState::Unasked => None,
            HintState::Searching => Some(("Looking for the best move…".into(), Tone::Plain)),
            HintState::Given(hint) => Some((say::hint(hint), Tone::Hint)),
        };
        let mut status = Status::of(table, advice);
        if game.read().plies() == 0 && status.news.is_empty() {
            status.news = "Capture 25 seeds to win. Hold or hover on a house to preview it.".into();
        }
        status
    });

    let over = Memo::new(move |_| table.phase.get() == Phase::Over);
    let curtain = Curtain::new(table, over);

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
    // One button serves for whichever of these makes sense, so the row never changes shape.
    let helper = Memo::new(move |_| match played.read().hints_left(mode) {
        _ if over.get() => ("chart", "Recap".to_string()),
        _ if mode == Mode::TwoPlayers => ("plus", "New".into()),
        Some(left) => ("hint", format!("Hint · {left}")),
        None => ("hint", "Hint".into()),
    });
    let help = move || match mode {
        _ if over.get_untracked() => curtain.toggle(),
        Mode::TwoPlayers => oware.offer_game(Setup::rematch(mode)),
        _ => ask_hint(),
    };

    Some(view! {
        <div class="table">
            <header class="who">
                {move || view! { <Who mode rung=rung.get() /> }}
                {(mode == Mode::Campaign)
                    .then(|| {
                        let lost = move || {
                            over.get() && played.read().verdict() != Some(Verdict::Win)
                        };
                        let lit = Signal::derive(move || {
                            if lost() { 0 } else { played.read().stars_at_stake() }
                        });
                        view! {
                            <span class="tally">
                                <Stars lit meaning="for a win: a hint costs one, and undo two" />
                                <small>"for a win"</small>
                            </span>
                        }
                    })}
            </header>
            <LessonOffer game />
            <div class="stage">
                <div on:keydown=shortcut inert=curtain.open>
                    <Board table hint=hinted sow=move |house| oware.send(Event::Sow(house)) />
                </div>
                {move || {
                    curtain
                        .open
                        .get()
                        .then(|| {
                            view! { <Ending mode played=played.get_untracked() curtain /> }
                        })
                }}
            </div>
            <StatusLine status table />
            <div class="controls">
                <Control
                    icon="undo"
                    label="Undo"
                    enabled=can(Match::can_undo)
                    action=move || oware.send(Event::Undo)
                />
                <Control
                    icon="redo"
                    label="Redo"
                    enabled=can(Match::can_redo)
                    action=move || oware.send(Event::Redo)
                />
                <Control
                    icon="replay"
                    label="Replay"
                    enabled=can(|played| played.game().plies() > 0)
                    action=move || table.replay(1)
                />
                <Control
                    icon=Signal::derive(move || helper.read().0)
                    label=Signal::derive(move || helper.get().1)
                    enabled=Signal::derive(move || {
                        helper.read().0 != "hint" || played.read().can_hint(mode)
                    })
                    action=help
                />
                <Menu here=Route::Match(mode)>
                    <a href=move || {
                        game.with(|game| Route::Analysis(game.clone(), game.plies()).hash())
                    }>
                        <Icon name="lens" />
                        <span>
                            {move || {
                                if mode == Mode::Campaign && played.read().is_under_way() {
                                    "Analyse (uses a hint)"
                                } else {
                                    "Analyse"
                                }
                            }}
                        </span>
                    </a>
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
            <span class="emblem">
                <Icon name="people" />
            </span>
            <div>
                <h1>{mode_name(mode)}</h1>
                <p>"South and North, on one device"</p>
            </div>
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
        <div>
            <h1>{who.name}</h1>
            <p>{title + &place}</p>
        </div>
    }
    .into_any()
}

/// The recap, and the way on to the next game.
#[component]
fn Ending(mode: Mode, played: Match, curtain: Curtain) -> impl IntoView {
    let oware = use_oware();
    let advanced = mode == Mode::Campaign && played.verdict() == Some(Verdict::Win);
    let next = played.rung().and_then(Rung::above).filter(|_| advanced);
    let review = Route::Review(played.game().clone()).hash();
    let start = move |rung| {
        oware.start_game(Setup { rung, ..Setup::rematch(mode) });
        curtain.close();
    };
    view! {
        <RecapPanel
            game=played.game().clone()
            names=Names::against(played.rung())
            stars=advanced.then(|| played.stars_at_stake())
            curtain
        >
            <a class="button" href=review>
                "Review"
            </a>
            <button class="button" class:primary=next.is_none() on:click=move |_| start(None)>
                "Play again"
            </button>
            {next
                .map(|rung| {
                    view! {
                        <button class="button primary" on:click=move |_| start(Some(rung))>
                            {format!("Next: {}", character(rung).name)}
                        </button>
                    }
                })}
        </RecapPanel>
    }
}

/// Shown on the first visit only, until it is dismissed or a move is made.
#[component]
fn LessonOffer(game: Memo<Game>) -> impl IntoView {
    let oware = use_oware();
    let open = RwSignal::new(!oware.peek(|app| app.schooling().offered));
    Effect::new(move || oware.send(Event::OfferLessons));
    Effect::new(move || {
        if game.read().plies() > 0 {
            open.set(false);
        }
    });
    view! {
        <aside class="offer" hidden=move || !open.get()>
            "New to Oware?"
            <a href=Route::Lesson(Lesson::Sow).hash()>"Learn in 5 minutes"</a>
            <button class="bare" aria-label="No thanks" on:click=move |_| open.set(false)>
                <Icon name="close" />
            </button>
        </aside>
    }
}
