//! The daily puzzle, a past day's, or an extra.

mod calendar;

use calendar::Calendar;
use leptos::prelude::*;
use oware_engine::puzzle::PuzzleId;
use oware_play::{
    Route,
    activities::Solving,
    playback::Phase,
    puzzles::{Attempt, Desk, Mark, Standing},
};
use oware_rules::Side;

use crate::{
    components::{
        Control, Curtain, Dialog, Icon, Menu, Panel, Status, StatusLine, Tone,
        board::{Board, Seating, Table},
        facts,
    },
    context::{navigate, use_oware},
    words::{Names, count, puzzles as say},
};

#[component]
pub fn PuzzleScreen(desk: Desk) -> impl IntoView {
    let oware = use_oware();
    let solving = oware.enter(Solving::new(desk));
    let attempt = Memo::new(move |_| solving.read().attempt().cloned());
    let unavailable = Memo::new(move |_| solving.read().is_unavailable());
    let superseded = Memo::new(move |_| solving.read().is_superseded());
    let id = Memo::new(move |_| attempt.read().as_ref().map(Attempt::id));
    move || match id.get().and_then(|_| attempt.get_untracked()) {
        Some(first) => {
            let attempt = Memo::new(move |_| attempt.get().unwrap_or_else(|| first.clone()));
            view! { <PuzzleTable desk attempt superseded /> }.into_any()
        }
        None if unavailable.get() => view! {
            <div class="page">
                <h1>
                    {match desk {
                        Desk::Other(PuzzleId::Extra(_)) => "There is no such puzzle",
                        _ => "That puzzle is not out yet",
                    }}
                </h1>
                <a class="button primary" href=Route::Puzzle(Desk::Daily).hash()>
                    "Today’s puzzle"
                </a>
            </div>
        }
        .into_any(),
        None => view! {
            <p class="waiting" role="status">
                "Setting up the puzzle…"
            </p>
        }
        .into_any(),
    }
}

#[component]
fn PuzzleTable(desk: Desk, attempt: Memo<Attempt>, superseded: Memo<bool>) -> impl IntoView {
    let oware = use_oware();
    let id = attempt.read_untracked().id();
    let standing = Memo::new(move |_| attempt.read().standing());
    let game = Memo::new(move |_| attempt.read().game().clone());
    let open = move || matches!(standing.get(), Standing::YourMove | Standing::Defending);
    let table = Table::new(Seating {
        game: game.into(),
        closed: Signal::derive(move || !open()),
        computer: Some(Side::North),
        hurried: false,
        names: Names::you_and("North").into(),
    });
    // A preview would do the counting.
    table.previews.set(false);
    let at_rest = move || table.phase.get() == Phase::Over;
    let solved = Memo::new(move |_| at_rest() && standing.get() == Standing::Solved);
    let curtain = Curtain::new(table, solved);
    let mark = oware.select(move |app| app.puzzles().mark(id));
    let streak = oware.select(|app| app.puzzles().streak(app.now()));
    let today = oware.select(|app| app.now().day());

    let status = Memo::new(move |_| {
        let attempt = attempt.read();
        let (news, prompt, tone) = match standing.get() {
            Standing::Refuted { .. } if at_rest() => (
                say::refutation(&attempt).unwrap_or_default(),
                "Not this way. Retry.",
                Tone::Warning,
            ),
            Standing::Solved if at_rest() => (say::success(&attempt), "Solved!", Tone::Good),
            Standing::Revealed if at_rest() => (say::solution(&attempt), "", Tone::Plain),
            Standing::Revealing => (String::new(), "Finding the solution…", Tone::Plain),
            _ => return Status::of(table, Some((say::task(&attempt), Tone::Plain))),
        };
        Status { news, prompt: prompt.into(), tone }
    });

    let asking = RwSignal::new(false);
    let reveal = move || {
        asking.set(false);
        curtain.open.set(false);
        oware.act(Solving::reveal);
    };
    let retry = move || {
        curtain.open.set(false);
        oware.act(Solving::retry);
    };
    let is_daily = oware.peek(|app| attempt.read_untracked().is_in_time(app.now()));
    let ask_or_reveal = move || match (is_daily, mark.get_untracked()) {
        (true, None) => asking.set(true),
        _ => reveal(),
    };
    let calendar = move || {
        // An action reads the clock, in case the date has changed unseen.
        oware.apply(|_| {});
        curtain.toggle();
    };
    let started = Signal::derive(move || game.read().plies() > 0);
    let subtitle = format!("{}{}", if is_daily { "Daily · " } else { "" }, say::name(id));

    view! {
        <div class="table">
            <header class="who">
                <span class="emblem" data-cloth="2">
                    <Icon name="puzzle" />
                </span>
                <div>
                    <h1>{say::heading(attempt.read_untracked().puzzle())}</h1>
                    <p>{subtitle}</p>
                </div>
                {is_daily
                    .then(|| {
                        view! {
                            <span class="tally">
                                <b>
                                    <Icon name="flame" />
                                    {move || streak.get().current}
                                </b>
                                <small>"Streak"</small>
                            </span>
                        }
                    })}
            </header>
            <NewDay superseded />
            <div class="stage">
                <div inert=curtain.open>
                    <Board
                        table
                        sow=move |house| oware.act(|it: &mut Solving, cx| it.sow(house, cx))
                        command=move |key: char| (key == 'u').then(retry).unwrap_or(())
                    />
                </div>
                {move || {
                    today.track();
                    curtain.open.get().then(|| view! { <Progress id curtain solved /> })
                }}
            </div>
            <StatusLine status table />
            <div class="controls">
                <Control
                    icon="undo"
                    label="Retry"
                    enabled=started
                    class:urged=move || {
                        at_rest() && matches!(standing.get(), Standing::Refuted { .. })
                    }
                    action=retry
                />
                <Control
                    icon="replay"
                    label="Replay"
                    enabled=started
                    action=move || table.replay(usize::MAX)
                />
                <Control
                    icon="hint"
                    label="Solution"
                    enabled=Signal::derive(move || !attempt.read().is_done())
                    action=ask_or_reveal
                />
                <Control icon="calendar" label="Calendar" action=calendar />
                <Menu here=Route::Puzzle(desk) />
            </div>
        </div>
        <Dialog title="Show the solution?" open=asking close=move || asking.set(false)>
            <p>"This puzzle will then not count towards your streak."</p>
            <div class="actions">
                <button class="button" on:click=move |_| reveal()>
                    "Show it"
                </button>
                <button class="button primary" on:click=move |_| asking.set(false)>
                    "Keep trying"
                </button>
            </div>
        </Dialog>
    }
}

/// Offers today's puzzle, over the header of yesterday's.
#[component]
fn NewDay(superseded: Memo<bool>) -> impl IntoView {
    let oware = use_oware();
    let dismissed = RwSignal::new(false);
    let today = oware.select(|app| Desk::Other(PuzzleId::Day(app.now().day().0)));
    move || {
        (superseded.get() && !dismissed.get()).then(|| {
            view! {
                <aside class="offer" translate="yes">
                    "It is a new day."
                    <a href=Route::Puzzle(today.get()).hash()>"Today’s puzzle"</a>
                    <button class="bare" aria-label="Later" on:click=move |_| dismissed.set(true)>
                        <Icon name="close" />
                    </button>
                </aside>
            }
        })
    }
}

/// The streak, the calendar, and the way on to another puzzle.
#[component]
fn Progress(id: PuzzleId, curtain: Curtain, solved: Memo<bool>) -> impl IntoView {
    let oware = use_oware();
    let (puzzles, now) = oware.peek(|app| (app.puzzles().clone(), app.now()));
    let streak = puzzles.streak(now);
    let today = PuzzleId::Day(now.day().0);
    let heading = match (solved.get_untracked(), puzzles.mark(id)) {
        (true, Some(Mark::Revealed)) => "Solved, with help",
        (true, _) => "Solved!",
        (false, _) => "Your puzzles",
    };
    let go = move |desk| {
        curtain.close();
        navigate(&Route::Puzzle(desk));
    };
    let extra = Desk::Other(puzzles.next_extra(id));
    let today_waits = id != today && puzzles.mark(today).is_none();
    view! {
        <Panel label="Your puzzles" curtain class:progress=true>
            <header>
                <h2>{heading}</h2>
            </header>
            {facts(
                vec![("Streak", count(streak.current, "day")), ("Best", count(streak.best, "day"))],
            )}
            <Calendar puzzles today=now.day() go=Callback::new(go) />
            <div class="actions">
                {today_waits
                    .then(|| {
                        view! {
                            <button class="button primary" on:click=move |_| go(Desk::Other(today))>
                                "Today’s"
                            </button>
                        }
                    })}
                <button class="button" class:primary=!today_waits on:click=move |_| go(extra)>
                    "More puzzles"
                </button>
            </div>
        </Panel>
    }
}
