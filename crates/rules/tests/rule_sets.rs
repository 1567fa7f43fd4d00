//! Nam-nam and Ouril: their tables in `vectors/`, seeded random games, and their records.

use oorandom::Rand32;
use oware_rules::{
    Game, Gesture, House, IllegalMove, Position, Rules, Side, letters,
    record::{self, Record},
    tree::Tree,
};

const FULL: Rules = Rules::NamNam { is_full: true };

fn rows(table: &str) -> Vec<Vec<&str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect()).collect()
}

fn position(text: &str, rules: Rules) -> Position {
    text.parse::<Position>().expect("a position").under(rules)
}

fn random_game(rules: Rules, rng: &mut Rand32, plies: usize) -> Game {
    let mut game =
        Game::new(Position::opening(Side::BOTH[rng.rand_range(0..2) as usize]).under(rules));
    while !game.is_over() && game.plies() < plies {
        let moves = Vec::from_iter(game.legal_moves());
        game.play(moves[rng.rand_range(0..moves.len() as u32) as usize]).expect("a legal move");
    }
    game
}

#[test]
fn single_moves() {
    for (rules, count, table) in [
        (Rules::NAM_NAM, 135, include_str!("vectors/nam-nam-moves.tsv")),
        (Rules::Ouril, 52, include_str!("vectors/ouril-moves.tsv")),
    ] {
        assert_eq!(rows(table).len(), count);
        for row in rows(table) {
            let before = position(row[1], rules);
            let sowing = before.sow(row[3].parse::<char>().unwrap().try_into().unwrap()).unwrap();
            assert_eq!(
                [letters(before.legal_moves()), sowing.after().to_string()],
                [row[2], row[4]],
                "{row:?}"
            );
        }
    }
}

#[test]
fn whole_games_and_their_rounds() {
    for (rules, count, table) in [
        (Rules::NAM_NAM, 30, include_str!("vectors/nam-nam-games.tsv")),
        (Rules::Ouril, 60, include_str!("vectors/ouril-games.tsv")),
    ] {
        assert_eq!(rows(table).len(), count);
        for row in rows(table) {
            let game = Game::replay(position(row[1], rules), row[2]).unwrap();
            assert_eq!(game.summary(), format!("{} {} {}", row[3], row[4], row[0]));
            let rounds = game.sowings().iter().filter_map(|it| {
                Some(format!("{}:{}", it.round_ending()?, it.after().kept().south))
            });
            assert_eq!(Vec::from_iter(rounds).join(" "), *row.get(5).unwrap_or(&""));

            let text = format!("[Variant \"{}\"]\n{}", rules.name(), row[2]);
            assert_eq!(record::read(text.as_bytes()).unwrap()[0].game, game);
            assert!(record::read(format!("{text} A").as_bytes()).is_err());
        }
    }
}

#[test]
fn leaf_counts_within_a_round() {
    fn leaves(position: Position, depth: usize) -> usize {
        if depth == 0 {
            1
        } else {
            position.sowings().map(|it| leaves(it.after(), depth - 1)).sum()
        }
    }
    let counts =
        |rules| std::array::from_fn(|depth| leaves(Position::START.under(rules), depth + 1));
    assert_eq!(counts(Rules::Ouril), [6, 36, 180, 900, 3767, 16126, 63495, 259250]);
    assert_eq!(counts(Rules::NAM_NAM), [6, 32, 140, 638, 3029, 13798, 58646, 243511]);
}

#[test]
fn the_gestures_of_every_move_account_for_all_48_seeds() {
    let rng = &mut Rand32::new(23);
    for rules in Rules::ALL.into_iter().cycle().take(160) {
        for sowing in random_game(rules, rng, 1_500).sowings() {
            let (before, mut hand) = (sowing.before(), 0);
            let (mut houses, mut trays) =
                (Vec::from_iter(House::all().map(|it| before.seeds(it))), before.trays());
            let mut drops = Vec::new();
            for gesture in sowing.gestures() {
                match gesture {
                    Gesture::Lift(house) => hand += std::mem::take(&mut houses[house.index()]),
                    Gesture::Drop(house) => {
                        (hand, houses[house.index()]) = (hand - 1, houses[house.index()] + 1);
                        drops.push(house);
                    }
                    Gesture::Take(house, side) => {
                        trays[side] += std::mem::take(&mut houses[house.index()])
                    }
                    Gesture::TakeRest(side) => {
                        trays[side] +=
                            houses.iter_mut().chain([&mut hand]).map(std::mem::take).sum::<u8>()
                    }
                    Gesture::Spare => {}
                }
            }
            let after =
                Position::new(houses.try_into().unwrap(), trays, sowing.after().turn()).unwrap();
            assert_eq!(
                after.under(rules).in_round(before.owned().south, before.opener()),
                Ok(sowing.after())
            );
            assert!(sowing.drops().eq(drops));
            let kept = sowing.next().kept();
            assert_eq!(kept.south + kept.north, 48);
            assert_eq!(format!("{before:#}").parse(), Ok(before));
        }
    }
}

#[test]
fn each_bar_names_its_reason() {
    let refusal = |rules, moves, letter: char| {
        Game::replay(Position::START.under(rules), moves)
            .unwrap()
            .preview(letter.try_into().unwrap())
            .unwrap_err()
    };
    assert_eq!(refusal(Rules::NAM_NAM, "BaEfDdB", 'a'), IllegalMove::Endless);
    assert_eq!(refusal(Rules::Ouril, "Ac", 'A'), IllegalMove::Single);
}

#[test]
fn a_split_four_goes_to_whoever_has_more_of_it_or_to_the_opener() {
    let won = |text| position(&format!("0-0-0-0-0-0-0-0-0-0-0-0-{text}"), FULL).houses_won().south;
    assert_eq!(["25-23-S-6-S", "26-22-S-6-S", "26-22-S-6-N", "27-21-S-6-N"].map(won), [6, 7, 6, 7]);
    let over = Game::new(position("0-0-0-0-0-0-0-0-0-0-0-0-36-12-S-6-S", FULL));
    assert_eq!(over.position().to_string(), "4-4-4-4-4-4-4-4-4-4-4-4-0-0-N-9-N");
}

#[test]
fn records_trees_and_saves_keep_their_rules() {
    let rng = &mut Rand32::new(5);
    for rules in Rules::ALL.into_iter().cycle().take(40) {
        let whole = random_game(rules, rng, 600);
        let game = whole.between(rng.rand_range(0..3) as usize * 9, usize::MAX);
        let text = Record { game: game.clone(), ..Record::default() }.to_string();
        assert_eq!(record::read(text.as_bytes()).unwrap()[0].game.letters(), game.letters());
        assert_eq!(record::read(text.as_bytes()).unwrap()[0].game.start(), game.start());
        assert_eq!(text.contains("[Houses \"12\"]"), rules == FULL);

        let mut tree = Tree::from(whole.clone());
        for from in (0..whole.plies()).step_by(7).map(|it| whole.until(it)) {
            let other =
                (0..4).fold(from, |it, _| it.followed_by(&Vec::from_iter(it.legal_moves().max())));
            tree.add(&other);
        }
        assert_eq!(format!("{tree:#}").parse(), Ok(tree.clone()));
        assert_eq!(
            record::read_trees(tree.to_string().as_bytes()).unwrap()[0].extent(),
            tree.extent()
        );
    }
}

#[test]
fn a_record_is_never_read_under_other_rules() {
    let read = |text: &str| {
        record::read(text.as_bytes()).map(|it| it[0].game.rules()).map_err(|it| it.to_string())
    };
    assert_eq!(read("F f"), Ok(Rules::Abapa));
    assert_eq!(read("[variant \"Oware nam nam\"] [Houses \"12\"] B a"), Ok(FULL));
    assert_eq!(read("[Variant \"OURI\"] F f"), Ok(Rules::Ouril));
    assert_eq!(read("4-4-4-4-4-4-4-4-4-4-4-4-0-0-S-7-S a"), Ok(Rules::NAM_NAM));
    for (text, cause) in [
        ("[Variant \"Nam-nam\"] [Houses \"10\"] B", "the tag Houses is neither 9 nor 12"),
        (
            "[Variant \"Ouril\"] 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S-7-S a",
            "the tag Variant names other rules than the position's",
        ),
        ("[Variant \"Ouril\"] A c A", "move 2, A, is a single seed, and another house has more"),
    ] {
        assert_eq!(read(text), Err(cause.into()));
    }
}
