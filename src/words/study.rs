//! What a review says about a move.

use std::fmt::Display;

use oware_play::study::{Judgement, Label, Reason};
use oware_rules::{House, Sowing};

use super::{Chip, Names, count, list};

/// A winning chance, from tenths of a point.
pub fn percent(tenths: u32) -> String {
    format!("{}%", (tenths + 5) / 10)
}

/// Its name, its mark in a move list, and its class.
pub fn label(label: Label) -> (&'static str, &'static str, &'static str) {
    match label {
        Label::Inaccuracy => ("an inaccuracy", "?!", "inaccuracy"),
        Label::Mistake => ("a mistake", "?", "mistake"),
        Label::Blunder => ("a blunder", "??", "blunder"),
    }
}

pub fn line(moves: &[House]) -> String {
    moves.iter().map(|&house| Chip(house).to_string()).collect::<Vec<_>>().join(" ")
}

pub fn verdict(judgement: &Judgement, names: Names) -> String {
    let (whose, played) = (names.whose(judgement.played.side()), Chip(judgement.played));
    match judgement.label() {
        Some(kind) => {
            format!("{whose} {played} is {}. {} was better.", label(kind).0, Chip(judgement.best))
        }
        None if judgement.forced => format!("{whose} {played} was the only move."),
        None if judgement.played == judgement.best => format!("{whose} {played} is the best move."),
        None if judgement.is_hopeless() => {
            format!("{whose} {played} came with the game all but lost.")
        }
        None => format!("{whose} {played} is fine."),
    }
}

/// With `spoil` off, it says nothing that would give the better move away.
pub fn reason(reason: &Reason, judgement: &Judgement, spoil: bool) -> String {
    let [after, best] = judgement.chances.map(percent);
    let played = Chip(judgement.played);
    match reason {
        Reason::Ends(outcome) => {
            let mover = judgement.played.side();
            format!(
                "{played} ends the game at once, {}–{}.",
                outcome.score[mover], outcome.score[!mover]
            )
        }
        Reason::GrandSlam => format!("{played} is a grand slam, so it captures nothing."),
        Reason::Allows(reply) => exposure(played, reply),
        Reason::Misses(better) if spoil => {
            format!("{} would have captured {}.", Chip(better.origin()), better.captured())
        }
        Reason::Misses(_) => "Another house captures more.".into(),
        Reason::MissesWin(moves) if spoil => {
            format!("The engine’s line {} wins the game.", line(moves))
        }
        Reason::Loses(moves) => format!("The engine’s line {} then loses the game.", line(moves)),
        Reason::Costs(moves, seeds) => {
            format!(
                "{played} costs {} on balance, in the engine’s line {}.",
                count(*seeds, "seed"),
                line(moves)
            )
        }
        Reason::Forgoes(moves, seeds) if spoil => {
            format!("The engine’s line {} gains {} on balance.", line(moves), count(*seeds, "seed"))
        }
        Reason::Positional => {
            format!(
                "No quick capture explains it, but the engine’s estimate falls from {best} to {after}."
            )
        }
        _ => format!("{played} leaves a winning chance of {after}, where {best} can be had."),
    }
}

/// "F leaves B and C with 1 seed each, and e captures both: 4 seeds."
pub fn exposure(played: impl Display, reply: &Sowing) -> String {
    let mut houses: Vec<House> = reply.captures().collect();
    houses.reverse();
    let held: Vec<u8> = houses.iter().map(|&house| reply.before().seeds(house)).collect();
    let holding = match held[..] {
        _ if held.iter().all(|&seeds| seeds == 0) => "empty".into(),
        [seeds] => format!("with {}", count(seeds, "seed")),
        [first, ..] if held.iter().all(|&seeds| seeds == first) => {
            format!("with {} each", count(first, "seed"))
        }
        _ => format!("with {} seeds", list(&held, "and")),
    };
    let them = match houses.len() {
        1 => "it",
        2 => "both",
        _ => "them all",
    };
    let laps = if reply.drops().count() >= 12 { "laps and " } else { "" };
    let (houses, by) = (list(houses.into_iter().map(Chip), "and"), Chip(reply.origin()));
    format!(
        "{played} leaves {houses} {holding}, and {by} {laps}captures {them}: {} seeds.",
        reply.captured()
    )
}
