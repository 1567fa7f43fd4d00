use oware_engine::puzzle::{Aim, Puzzle, PuzzleId};
use oware_play::{
    Day,
    puzzles::{Attempt, Standing},
};
use oware_rules::Side;

use super::{Chip, count};

pub const WEEKDAYS: [&str; 7] =
    ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

pub fn date(day: Day) -> String {
    format!("{} {} {}", WEEKDAYS[day.weekday()], day.of_month(), MONTHS[day.month()])
}

pub fn date_with_year(day: Day) -> String {
    format!("{} {}", day.of_month(), month(day))
}

pub fn month(day: Day) -> String {
    format!("{} {}", MONTHS[day.month()], day.year())
}

pub fn name(id: PuzzleId) -> String {
    match id {
        PuzzleId::Day(day) => date(Day(day)),
        PuzzleId::Extra(number) => format!("Extra puzzle {number}"),
    }
}

pub fn heading(puzzle: Puzzle) -> String {
    let moves = count(puzzle.moves, "move");
    match puzzle.aim {
        Aim::Capture(seeds) => format!("Capture {seeds} in {moves}"),
        Aim::Win => format!("Win in {moves}"),
    }
}

/// What is still to do.
pub fn task(attempt: &Attempt) -> String {
    let (puzzle, game) = (attempt.puzzle(), attempt.game());
    let moves = match usize::from(puzzle.moves).saturating_sub(game.plies() / 2) {
        0 | 1 => "with this move".into(),
        left => format!("within {left} of your moves, against any defence"),
    };
    match (puzzle.aim, puzzle.captured(game)) {
        (Aim::Win, _) => format!("Win the game {moves}."),
        (Aim::Capture(seeds), 0) => format!("Capture {seeds} or more {moves}."),
        (Aim::Capture(seeds), so_far) => {
            format!("Capture {} more {moves}.", seeds.saturating_sub(so_far))
        }
    }
}

/// Why the last try fails.
pub fn refutation(attempt: &Attempt) -> Option<String> {
    let Standing::Refuted { most } = attempt.standing() else { return None };
    let game = attempt.game();
    let tried = Chip(game.moves().rfind(|house| house.side() == Side::South)?);
    let reply = game.moves().next_back().filter(|house| house.side() == Side::North).map(Chip);
    let most = if most == 0 { "nothing".into() } else { format!("only {most}") };
    Some(match (attempt.puzzle().aim, reply) {
        (Aim::Capture(_), Some(reply)) => {
            format!("{tried} is met by {reply}, which holds you to {most}.")
        }
        (Aim::Capture(_), None) if game.plies() > 1 => {
            format!("With {tried} you get {most} in all.")
        }
        (Aim::Capture(_), None) => format!("{tried} captures {most}."),
        (Aim::Win, Some(reply)) => {
            format!("{tried} is met by {reply}, and you cannot win in time.")
        }
        (Aim::Win, None) => format!("{tried} ends the game without a win."),
    })
}

pub fn solution(attempt: &Attempt) -> String {
    let moves: Vec<String> = attempt.game().moves().map(|house| Chip(house).to_string()).collect();
    format!("The solution is {}.", moves.join(" "))
}

pub fn success(attempt: &Attempt) -> String {
    match attempt.puzzle().aim {
        Aim::Capture(_) => format!("You captured {}.", attempt.puzzle().captured(attempt.game())),
        Aim::Win => "You forced the win.".into(),
    }
}
