//! The story of a finished game.

use leptos::prelude::*;
use oware_play::Recap;
use oware_rules::{BySide, Game, MAJORITY, Side};

use super::{Curtain, Panel, Stars, facts};
use crate::words::{Names, count, status as say};

#[component]
pub fn RecapPanel(
    game: Game,
    names: Names,
    stars: Option<u8>,
    /// What this result means for the campaign or the record.
    note: Option<&'static str>,
    curtain: Curtain,
    /// What to do next.
    children: Children,
) -> impl IntoView {
    let recap = Recap::of(&game)?;
    let outcome = recap.outcome;
    let captures = |side| format!("{} of {}", recap.captures[side], recap.sowings[side]);
    let biggest = recap.biggest_capture;
    let mut rows = vec![("Moves by both sides", recap.moves.to_string())];
    rows.extend(if names.is_you(Side::South) {
        vec![
            ("Your sowings that captured", captures(Side::South)),
            ("Your biggest capture", count(biggest.south, "seed")),
        ]
    } else {
        vec![
            ("South’s capturing sowings", captures(Side::South)),
            ("North’s capturing sowings", captures(Side::North)),
            ("Biggest capture", format!("South {}, North {}", biggest.south, biggest.north)),
        ]
    });
    rows.push(("Longest run with no capture", count(recap.longest_quiet, "move")));

    Some(view! {
        <Panel label="Recap" curtain class:recap=true>
            <header translate="yes">
                {stars.map(|lit| view! { <Stars lit meaning="earned" /> })}
                <h2>{say::result(outcome, names).trim_end_matches('.').to_string()}</h2>
                {match note {
                    Some(note) => view! { <p class="success">{note}</p> }.into_any(),
                    None => view! { <p>{say::ending(&game, outcome, names)}</p> }.into_any(),
                }}
            </header>
            <ScoreChart scores=recap.scores names />
            {facts(rows)}
            <div class="actions" translate="yes">{children()}</div>
        </Panel>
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
                <span class="goal">"25 seeds to win"</span>
            </figcaption>
        </figure>
    }
}
