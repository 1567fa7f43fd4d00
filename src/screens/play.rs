//! A match: against the ladder, for practice, or between two people.

use leptos::prelude::*;
use oware_engine::Rung;
use oware_play::{
    App, HintState, Match, Mode, Route, Setup, Verdict, activities::Playing, lessons::Lesson,
    playback::Phase,
};
use oware_rules::Game;

use crate::{
    components::{
        Control, Curtain, Emblem, Icon, Menu, RecapPanel, Stars, Status, StatusLine, Tone,
        board::{Board, Seating, Table},
        prose,
    },
    context::use_oware,
    words::{Names, mode_name, opponents::character, status as say},
};

#[component]
pub fn PlayScreen(mode: Mode) -> impl IntoView {
    let oware = use_oware();
    let playing = oware.enter(Playing::new(mode));
    let saved = oware.select(move |app| app.match_in(mode).cloned());
    let first = saved.get_untracked()?;
    let computer = first.computer();
    let played = Memo::new(move |_| saved.get().unwrap_or_else(|| first.clone()));
    let game = Memo::new(move |_| played.read().game().clone());
    let rung = Memo::new(move |_| played.read().rung());
    let names = Signal::derive(move || Names::against(rung.get()));
    let table = Table::new(Seating { computer, names, ..Seating::for_game(game.into()) });
    table.preview_as_set();
    let hint = Memo::new(move |_| playing.read().hint());
    let hinted = Signal::derive(move || match hint.get() {
        HintState::Given(hint) => Some(hint.house),
        _ => None,
    });

    let status = Memo::new(move |_| {
        let advice = match hint.get() {
            _ if playing.read().hint_refused() => {
                Some(("No hints are left in this game.".into(), Tone::Warning))
            }
            HintState::Unasked => None,
            HintState::Searching => Some(("Looking for the best move…".into(), Tone::Plain)),
            HintState::Given(hint) => Some((say::hint(hint), Tone::Hint)),
        };
        let mut status = Status::of(table, advice);
        if game.read().plies() == 0 && status.news.is_empty() {
            let tip = table.previews.get().then(|| say::how_to_preview(oware.device.get()));
            status.news = format!("Capture 25 seeds to win. {}", tip.unwrap_or_default());
        }
        status
    });

    let over = Memo::new(move |_| table.phase.get() == Phase::Over);
    let curtain = Curtain::new(table, over);

    let ask_hint = move || {
        table.clear_choice();
        table.aim.set(None);
        oware.act(Playing::ask_for_hint);
    };
    let command = move |key| match key {
        'u' => oware.act(Playing::undo),
        'r' => oware.act(Playing::redo),
        'h' if mode != Mode::TwoPlayers => ask_hint(),
        _ => {}
    };
    let new_game = move || {
        oware.offer_game(Setup { opener: oware.peek(App::practice_opener), ..Setup::rematch(mode) })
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
        Mode::TwoPlayers => new_game(),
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
                <div inert=curtain.open>
                    <Board
                        table
                        hint=hinted
                        command
                        sow=move |house| oware.act(|it: &mut Playing, cx| it.sow(house, cx))
                    />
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
                    repeats=true
                    action=move || oware.act(Playing::undo)
                />
                <Control
                    icon="redo"
                    label="Redo"
                    enabled=can(Match::can_redo)
                    repeats=true
                    action=move || oware.act(Playing::redo)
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
                    refuse=help
                />
                <Menu here=Route::Match(mode)>
                    <a href=move || {
                        game.with(|game| Route::Analysis(game.clone(), game.plies()).hash())
                    }>
                        <Icon name="lens" />
                        <span>
                            {move || {
                                if mode == Mode::Campaign && !game.read().is_over() {
                                    "Analyse (uses a hint)"
                                } else {
                                    "Analyse"
                                }
                            }}
                        </span>
                    </a>
                    <button on:click=move |_| new_game()>
                        <Icon name="plus" />
                        {prose("New game")}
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
    let start = played.set_position();
    let begin = move |rung| {
        let opener = oware.peek(App::practice_opener);
        oware.start_game(Setup { mode, rung, opener, start });
        curtain.close();
    };
    let note = match played.earlier_verdict() {
        Some(Verdict::Win) => {
            Some("This game still counts as the win that you had before undoing.")
        }
        Some(_) => Some("This game still counts as the draw that you had before undoing."),
        None => (advanced && next.is_none())
            .then_some("You have beaten all twelve. The campaign is complete!"),
    };
    view! {
        <RecapPanel
            game=played.game().clone()
            names=Names::against(played.rung())
            stars=advanced.then(|| played.stars_at_stake())
            note
            curtain
        >
            <a class="button" href=review>
                "Review"
            </a>
            <button class="button" class:primary=next.is_none() on:click=move |_| begin(None)>
                "Play again"
            </button>
            {next
                .map(|rung| {
                    view! {
                        <button class="button primary" on:click=move |_| begin(Some(rung))>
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
    Effect::new(move || oware.apply(|cx| cx.offer_lessons()));
    Effect::new(move || {
        if game.read().plies() > 0 {
            open.set(false);
        }
    });
    view! {
        <aside class="offer" translate="yes" hidden=move || !open.get()>
            "New to Oware?"
            <a href=Route::Lesson(Lesson::Sow).hash()>"Learn in 5 minutes"</a>
            <button class="bare" aria-label="No thanks" on:click=move |_| open.set(false)>
                <Icon name="close" />
            </button>
        </aside>
    }
}
