//! The files that the worker fetches.

use oware_engine::{Data, Opponent, Question, Rung};
use oware_rules::Game;

#[test]
fn only_ananse_and_those_it_stands_in_for_need_the_weights() {
    let needs =
        |opponent| Data::needed_for(&Question::Move { game: Game::default(), opponent, seed: 0 });
    let master = Opponent::Rung(Rung::MASTER).rating();
    let rungs = Rung::all().filter(|&it| it != Rung::ANANSE).map(Opponent::Rung);
    for opponent in rungs.chain([Opponent::Ata(200), Opponent::Ata(master)]) {
        assert_eq!(needs(opponent), None, "{opponent}");
    }
    let strongest = [Opponent::Rung(Rung::ANANSE), Opponent::Depth(1), Opponent::Ata(u16::MAX)];
    for opponent in strongest.into_iter().chain([Opponent::Ata(master + 1)]) {
        assert_eq!(needs(opponent), Some(Data::Weights), "{opponent}");
    }
}

#[test]
fn each_file_is_accepted_as_itself_and_as_no_other() {
    let all = [Data::Weights, Data::Daily, Data::Trainer];
    for data in all {
        for file in all {
            let bytes = std::fs::read(format!("../../assets/{}", file.file_name())).unwrap();
            assert_eq!(data.supply(bytes).is_ok(), data == file, "{file:?} as {data:?}");
        }
        assert!(data.supply(Vec::new()).is_err());
    }
}
