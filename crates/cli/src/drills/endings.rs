//! Small endings with a proved result, in which just one first move keeps it.

use std::io::{self, Write};

use anyhow::{Result, ensure};
use oorandom::Rand32;
use oware_engine::{
    Opponent, Rung,
    coach::tactics::{crossing, waiting_moves},
    ending::{Share, solve},
};
use oware_rules::{BySide, Ending, Game, Position, SEEDS, Side};

const FAMILIES: [&str; 4] = ["starving", "feeding", "waiting", "repetition"];
const LONGEST: u8 = 44;
const SHORTEST: u8 = 6;
const NODES: u64 = 2_000_000;
const MOST_TRIES: usize = 2_000_000;

pub fn run(count: usize, seed: u64) -> Result<()> {
    let (mut rng, mut found) =
        (Rand32::new(seed), FAMILIES.map(|_| Vec::<(u8, Position, Share)>::new()));
    for _ in 0..MOST_TRIES {
        if found.iter().all(|family| family.len() == count) {
            break;
        }
        let Some(start) = scatter(&mut rng) else { continue };
        let game = Game::new(start);
        let Some((family, line)) = family(&game).filter(|it| found[it.0].len() < count) else {
            continue;
        };
        // Endings that run into one another would be one exercise twice.
        let is_known =
            |it: &(u8, Position, Share)| line.sowings().iter().any(|on| on.before() == it.1);
        if let Some((share, plies)) =
            prove(&game, &line).filter(|_| !found.iter().flatten().any(is_known))
        {
            found[family].push((plies, start, share));
            writeln!(io::stderr(), "{:?}", found.each_ref().map(Vec::len))?;
        }
    }
    for (name, mut family) in FAMILIES.into_iter().zip(found) {
        ensure!(family.len() == count, "too few endings for {name}");
        family.sort_by_key(|it| it.0);
        for (plies, start, share) in family {
            let result = if share == Share::Win { "win" } else { "draw" };
            writeln!(io::stdout(), "{name}\t{start}\t{result}\t{plies}")?;
        }
    }
    Ok(())
}

/// A few seeds, with the trays close enough for them to decide the game.
pub fn scatter(rng: &mut Rand32) -> Option<Position> {
    let (seeds, mut houses) = (rng.rand_range(3..9) as u8, [0; 12]);
    (0..seeds).for_each(|_| houses[rng.rand_range(0..12) as usize] += 1);
    let south = SEEDS / 2 - rng.rand_range(0..u32::from(seeds) + 1) as u8;
    let position =
        Position::new(houses, BySide { south, north: SEEDS - seeds - south }, Side::South).ok()?;
    (position.legal_moves().count() > 1).then_some(position)
}

pub fn play_out(mut game: Game, [south, north]: [Rung; 2], seed: u64) -> Game {
    let player = |game: &Game| if game.position().turn() == Side::South { south } else { north };
    while game.plies() <= LONGEST.into()
        && let Some(house) = Opponent::Rung(player(&game)).choose(&game, seed)
        && game.play(house).is_ok()
    {}
    game
}

/// Its family goes by how Ananse plays it out against itself.
fn family(game: &Game) -> Option<(usize, Game)> {
    // Most positions are plainly decided, and Ananse need not be asked.
    if solve(game, SHORTEST - 1, NODES).is_some() {
        return None;
    }
    let line = play_out(game.clone(), [Rung::ANANSE; 2], 0);
    let (outcome, start, all) = (line.outcome()?, game.position(), line.sowings());
    let first_across = all.iter().position(|it| crossing(it) > 0).unwrap_or(0);
    let is_starved =
        outcome.ending == Ending::CannotFeed && line.position().row_seeds(Side::North) == 0;
    let family = match outcome.ending {
        _ if outcome.winner() == Some(Side::North) => return None,
        Ending::Repetition => 3,
        _ if start.must_feed() || all.iter().take(3).any(|it| it.before().must_feed()) => 1,
        _ if first_across >= 7
            && all[first_across].origin().side() == Side::North
            && waiting_moves(start, Side::North) >= 3 =>
        {
            2
        }
        _ if is_starved && line.position().row_seeds(Side::South) >= 3 => 0,
        _ => return None,
    };
    Some((family, line))
}

fn prove(game: &Game, line: &Game) -> Option<(Share, u8)> {
    let share_in = |end: &Game| {
        Some(
            end.outcome()?
                .winner()
                .map_or(Share::Draw, |it| if it == Side::South { Share::Win } else { Share::Loss }),
        )
    };
    let (share, plies) = solve(game, LONGEST, NODES).filter(|it| Some(it.0) == share_in(line))?;
    // After a move, the result is North's.
    let is_worse = |house| match solve(&game.followed_by(&[house]), LONGEST, NODES) {
        Some((Share::Win, _)) => true,
        Some((Share::Draw, _)) => share == Share::Win,
        _ => false,
    };
    let is_sharp = game.legal_moves().filter(|&it| Some(it) != line.moves().next()).all(is_worse);
    let is_hard = || {
        (0..4).any(|seed| {
            share_in(&play_out(game.clone(), [Rung::TITLED[2], Rung::ANANSE], seed)) != Some(share)
        })
    };
    (is_sharp && is_hard()).then_some((share, plies))
}
