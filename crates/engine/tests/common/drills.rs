//! A drill's goal stated afresh, and a search of every line with the plain rules.

use oware_engine::puzzle::{Goal, Puzzle};
use oware_rules::{Game, House, Side};

/// Whether South is sure to meet the goal from the end of a try.
pub fn forces(drill: &Puzzle, game: &mut Game) -> bool {
    let (start, now) = (drill.setting.position().trays(), game.position().trays());
    let (ours, theirs) = (now.south - start.south, now.north - start.north);
    let tried = &game.sowings()[drill.setting.plies()..];
    let is_up = tried.len() == 2 * usize::from(drill.moves) || game.is_over();
    let winner = game.outcome().map(|outcome| outcome.winner());
    let crossed = tried.iter().map(|it| (it.origin(), it.before().seeds(it.origin())));
    let crossed = crossed.filter(|(house, seeds)| house.column() + usize::from(*seeds) > 5);
    match (drill.goal, crossed.map(|(house, _)| house.side()).next()) {
        (Goal::Capture(seeds), _) if ours >= seeds => true,
        (Goal::Gain(seeds), _) if is_up => ours >= theirs + seeds,
        (Goal::Hold, _) if is_up || theirs > 0 => theirs == 0,
        (Goal::Outwait, Some(first)) => first == Side::North,
        (Goal::Win, _) if is_up => winner == Some(Some(Side::South)),
        (Goal::Draw, _) if is_up => matches!(winner, Some(None | Some(Side::South))),
        _ if is_up => false,
        _ if game.position().turn() == Side::South => {
            game.legal_moves().any(|house| forces_after(drill, game, house))
        }
        _ => game.legal_moves().all(|house| forces_after(drill, game, house)),
    }
}

pub fn forces_after(drill: &Puzzle, game: &mut Game, house: House) -> bool {
    game.play(house).expect("a legal move");
    let is_forced = forces(drill, game);
    game.undo();
    is_forced
}

pub fn answers(drill: &Puzzle, game: &Game) -> Vec<House> {
    game.legal_moves().filter(|&house| forces_after(drill, &mut game.clone(), house)).collect()
}
