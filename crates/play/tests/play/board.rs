//! What a board says, marks, sounds and accepts.

use oware_play::board::{Cue, Player, Sound};

use crate::*;

const E_TAKES_FIVE: &str = "3-0-13-1-4-2-5-1-2-0-7-1-5-4-S";

/// What the status says after something is done to a campaign game's board.
fn after(position: &str, action: impl FnOnce(&mut Board)) -> (String, Board) {
    let tab = Tab::at(position);
    let mut board = tab.board::<Playing>();
    action(&mut board);
    (read(tab.activity::<Playing>().status(&tab.app, &board)), board)
}

/// Every cue of a game's last move.
fn cues(game: &Game, players: Players, settings: Settings) -> Vec<Cue> {
    English::speak();
    let mut board = Board::new(Showing::new(game.until(game.plies() - 1), players));
    board.configure(settings, Device::Mouse);
    board.skip();
    board.show(Showing::new(game.clone(), players));
    std::iter::successors(board.cue(), |cue| cue.wait.map(|_| board.tick())).collect()
}

#[test]
fn a_preview_marks_the_landing_and_the_captures() {
    let (status, board) = after(E_TAKES_FIVE, |board| board.aim_at(Some(house('E'))));
    assert!(status.ends_with("E would land in c to capture 5."), "{status}");
    assert_eq!(
        [Ring::Aimed, Ring::Landing, Ring::Prize].map(|mark| marked(&board, mark)),
        ["E", "c", "bc"]
    );
    assert_eq!(board.look(house('a')).becomes, Some(6));
}

#[test]
fn only_a_legal_house_is_sown_and_the_others_say_why() {
    for (letter, why) in [
        ('A', "A would leave the other side no seeds"),
        ('B', "B is empty"),
        ('a', "That is Kwaku’s house. Your houses are A to F."),
    ] {
        let refuse = |board: &mut Board| assert_eq!(board.choose(house(letter)), None);
        let (status, mut board) = after("1-0-0-0-1-1-0-0-0-0-0-0-22-23-S", refuse);
        assert!(status.contains(why), "{status}");
        assert_eq!(marked(&board, Ring::Barred), "AE");
        assert_eq!(board.choose(house('F')), Some(house('F')));
    }
}

#[test]
fn confirming_takes_a_second_press_and_its_words_suit_the_device() {
    let settings = Settings { confirm_moves: true, previews: false, ..Settings::default() };
    for (device, words) in [(Device::Touch, "Tap C again"), (Device::Keyboard, "the key again")] {
        let (status, mut board) = after(START, |board| {
            board.configure(settings, device);
            assert_eq!(['B', 'C'].map(|letter| board.choose(house(letter))), [None, None]);
        });
        assert!(status.contains(words) && !status.contains("preview"), "{status}");
        assert_eq!(marked(&board, Ring::Landing), "");
        assert_eq!(board.choose(house('C')), Some(house('C')));
    }
}

#[test]
fn each_surprising_rule_explains_itself() {
    let cycle = "FfAaBbCcDdEe".repeat(2);
    for (start, moves, words) in [
        ("1-0-0-0-2-3-2-1-2-0-0-0-20-17-S", "Fa", "Your F was a grand slam"),
        ("1-0-0-0-2-1-0-0-0-0-0-0-21-23-S", "", "so give some: play E or F."),
        ("1-1-1-0-1-0-0-0-0-0-0-0-21-23-S", "", "kept the seeds left. You win, 25–23."),
        ("0-0-0-0-0-1-0-0-0-0-0-1-23-23-S", &cycle[..22], "This position has come up twice"),
        (
            "0-0-0-0-0-1-0-0-0-0-0-1-23-23-S",
            &cycle,
            "each side keeps its own seeds. A draw, 24–24.",
        ),
        (START, LOST_GAME, "Kwaku wins, 26–2."),
    ] {
        let status = Tab::with(&[("oware.campaign", &game_save(start, moves))]).status::<Playing>();
        assert!(status.contains(words), "{status}");
    }
}

#[test]
fn a_hint_claims_a_result_only_with_a_proof() {
    for (position, words) in [
        (F_WINS, "Hint: play F. This game is won by force."),
        ("1-0-0-0-0-0-0-0-3-0-0-2-18-24-S", "Hint: lost by force, but A holds out longest."),
        (START, "Hint: play F. F "),
    ] {
        let mut tab = Tab::at(position);
        tab.act(Playing::ask_for_hint);
        assert!(tab.status::<Playing>().contains(words), "{}", tab.status::<Playing>());
        assert_eq!(marked(&tab.board::<Playing>(), Ring::Hinted).len(), 1);
    }
}

#[test]
fn a_move_has_one_plan_a_note_a_seed_and_one_announcement() {
    let all = cues(&game("C"), Players::TWO_PEOPLE, Settings::default());
    assert_eq!(all.iter().filter(|cue| cue.plan.is_some()).count(), 1);
    assert_eq!(all.iter().filter_map(|cue| cue.sound).collect::<Vec<_>>(), [Sound::Seed(5); 4]);
    let speech: Vec<_> = all.iter().filter_map(|cue| cue.speech.as_deref()).collect();
    assert_eq!(speech, ["South played C: 4 seeds, ending in North’s house a."]);

    let silent = Settings { sound: false, ..Settings::default() };
    assert!(cues(&game("C"), Players::TWO_PEOPLE, silent).iter().all(|cue| cue.sound.is_none()));
}

#[test]
fn norths_win_sounds_like_one_only_between_people() {
    let instant = Settings { pace: Pace::Instant, ..Settings::default() };
    let last =
        |players| cues(&game(LOST_GAME), players, instant).iter().rev().find_map(|it| it.sound);
    assert_eq!(last(Players::TWO_PEOPLE), Some(Sound::Win));
    assert_eq!(
        last(Players::you_and(Player::Computer(Opponent::Rung(rung(1))), Side::South)),
        Some(Sound::End)
    );
}

#[test]
fn a_press_during_a_sowing_only_skips_it() {
    English::speak();
    let mut board = Board::new(Showing::new(game(""), Players::TWO_PEOPLE));
    board.show(Showing::new(game("C"), Players::TWO_PEOPLE));
    board.cue();
    assert_eq!((board.phase(), board.count(Pit::House(house('a')))), (Phase::Sowing, 4));
    assert_eq!(board.choose(house('b')), None);
    assert_eq!(board.count(Pit::House(house('a'))), 5);
}

#[test]
fn every_layout_has_the_shortcuts() {
    for (key, code, expected) in [
        ("U", "KeyU", Some('u')),
        ("a", "KeyQ", Some('a')),
        ("&", "Digit1", Some('1')),
        ("é", "Digit2", Some('2')),
        ("г", "KeyU", Some('u')),
        ("Ф", "KeyA", Some('a')),
        ("3", "Numpad3", Some('3')),
        // Dvorak's full stop is where E usually is, and it has an E of its own.
        (".", "KeyE", None),
        ("Enter", "Enter", None),
    ] {
        assert_eq!(oware_play::board::shortcut(key, code), expected, "{key}");
    }
}
