//! Every documented address opens its screen, or the nearest thing.

use crate::*;

#[test]
fn addresses_read_back() {
    let paths = "play practice equal two-players friend/new live/new play/nam-nam play/ouril two-players/ouril friend/new/nam-nam live/new/ouril \
        help/nam-nam learn/nam-nam-4 learn/ouril-2/2 opponents opponents/practice opponents/equal \
        opponents/two-players training puzzle puzzle/2024-02-29 train train/7 train/bait train/ideas mistakes \
        endings endings/40 endings/1/swapped learn learn/3 learn/draws learn/chain/5 help help/faq help/origins games you \
        backup analysis review?moves=FbBf&level=3&ply=2&view=engine analysis?moves=aB&ply=1&side=north&engine=off";
    for address in paths.split(' ').map(|path| format!("#/{path}")) {
        assert_eq!(Route::parse(&address).to_string(), address);
    }
    assert_eq!(["", "#/"].map(Route::parse), [Route::Resume, Route::Resume]);
}

#[test]
fn what_has_been_merged_opens_the_nearest_thing() {
    for (old, new) in [
        ("help/tips", "learn"),
        ("learn/8", "learn/exposed-house"),
        ("learn/9", "learn/your-big-house"),
        ("learn/10", "learn/waiting-moves"),
        ("puzzle/12", "train/3170"),
    ] {
        assert_eq!(Route::parse(old).to_string(), format!("#/{new}"));
    }
}

#[test]
fn a_bad_address_is_missing() {
    for path in
        "plays equal/ouril play/kalah learn/ouril-4 puzzle/2026-02-29 puzzle/99999999999 puzzle/0 puzzle/é train/-1 train/99999 learn/11"
            .split(' ')
    {
        assert_eq!(Route::parse(path), Route::Missing, "{path}");
    }
}

#[test]
fn a_links_game_is_read_as_it_was_typed_or_its_fault_is_named() {
    let north_first = Game::replay(Position::opening(Side::North), "aB").unwrap();
    assert_eq!(query(&Route::to_analyse(&north_first, 1).to_string()).game(), Ok(north_first));
    assert_eq!(query("#/analysis?moves=F f&utm=x").game(), Ok(game("Ff")));
    for (address, cause) in [
        ("#/analysis?fen=4-4-4-4-4-4-4-4-4-4-4-3-0-0-S", "the position has 47 seeds"),
        ("#/review?moves=FfEaE", "move 3, E, is an empty house"),
    ] {
        assert_eq!(query(address).game().unwrap_err().to_string(), cause);
    }
}
