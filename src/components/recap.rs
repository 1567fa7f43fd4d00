//! The story of a finished game. It covers only the board, so Undo stays in reach.

use leptos::{ev::KeyboardEvent, html, prelude::*};
use oware_play::Recap;
use oware_rules::{BySide, Game, MAJORITY, Side};

use super::{Icon, Stars};
use crate::words::{Names, count, status as say};

#[component]
pub fn RecapPanel(
    game: Game,
    names: Names,
    stars: Option<u8>,
    #[prop(into)] close: Callback<()>,
    /// What to do next.
    children: Children,
) -> impl IntoView {
    let recap = Recap::of(&game)?;
    let outcome = recap.outcome;
    let element = NodeRef::<html::Section>::new();
    element.on_load(|panel| _ = panel.focus());
    let escape = move |event: KeyboardEvent| {
        if event.key() == "Escape" {
            close.run(());
        }
    };

    let people = if names.is_you(Side::South) { &[Side::South][..] } else { &Side::BOTH };
    let each = |fact: &dyn Fn(Side) -> String| -> String {
        let facts = people.iter().map(|&side| match people {
            [_] => fact(side),
            _ => format!("{} {}", names.of(side), fact(side)),
        });
        facts.collect::<Vec<_>>().join("\n")
    };
    let facts = [
        ("Total moves", recap.moves.to_string()),
        (
            "Sowings that captured",
            each(&|side| format!("{} of {}", recap.captures[side], recap.sowings[side])),
        ),
        ("Biggest capture", each(&|side| count(recap.biggest_capture[side], "seed"))),
        ("Longest with no capture", count(recap.longest_quiet, "move")),
    ];
    let fact = |(name, value)| view! { <div><dt>{name}</dt><dd>{value}</dd></div> };

    Some(view! {
        <section class="recap" aria-label="Recap" tabindex="-1" node_ref=element on:keydown=escape>
            <button class="bare" aria-label="Close the recap" on:click=move |_| close.run(())>
                <Icon name="close" />
            </button>
            <header>
                {stars.map(|lit| view! { <Stars lit meaning="earned" /> })}
                <h2>{say::result(outcome, names).trim_end_matches('.').to_string()}</h2>
                <p>{say::ending(&game, outcome, names)}</p>
            </header>
            <ScoreChart scores=recap.scores.clone() names />
            <dl>{facts.map(fact)}</dl>
            <div class="actions">{children()}</div>
        </section>
    })
}

#[component]
fn ScoreChart(scores: Vec<BySide<u8>>, names: Names) -> impl IntoView {
    let last = scores.last().copied().unwrap_or_default();
    let top = last.south.max(last.north).max(MAJORITY) + 1;
    // One unit a move across, and one a seed up. The picture is stretched to fit.
    let steps = |side| -> String {
        let step = |(x, score): (usize, &BySide<u8>)| match x {
            0 => format!("M0 {}", top - score[side]),
            _ => format!("H{x}V{}", top - score[side]),
        };
        scores.iter().enumerate().map(step).chain(["h1".into()]).collect()
    };
    let key = |side| format!("{} {}", names.of(side), last[side]);
    view! {
        <figure class="chart">
            <svg
                viewBox=format!("0 0 {} {top}", scores.len())
                preserveAspectRatio="none"
                role="img"
                aria-label="Both scores, move by move"
            >
                <path class="goal" d=format!("M0 {}h{}", top - MAJORITY, scores.len()) />
                <path class="south fill" d=format!("{}V{top}H0z", steps(Side::South)) />
                <path class="north" d=steps(Side::North) />
                <path class="south" d=steps(Side::South) />
            </svg>
            <figcaption>
                <span class="south">{key(Side::South)}</span>
                <span class="north">{key(Side::North)}</span>
                <span class="goal">"25 wins"</span>
            </figcaption>
        </figure>
    }
}
