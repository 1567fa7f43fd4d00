//! The record reader and writer, on the samples in `records/` and on seeded random input.

use std::fs;

use oorandom::Rand32;
use oware_rules::{
    Game, House, Position, Side,
    record::{Cause, MAX_BYTES, Record, read},
};

fn sample(name: &str) -> Vec<u8> {
    fs::read(format!("{}/tests/records/{name}", env!("CARGO_MANIFEST_DIR"))).expect("a sample")
}

fn games(bytes: impl AsRef<[u8]>) -> Result<Vec<String>, String> {
    let records = read(bytes.as_ref()).map_err(|error| error.to_string())?;
    Ok(records.iter().map(|record| record.game.letters()).collect())
}

#[test]
fn every_sample_gives_its_expected_result() {
    let table = String::from_utf8(sample("expected.tsv")).unwrap();
    let rows: Vec<_> = table.lines().skip(1).map(|row| row.split_once('\t').unwrap()).collect();
    assert_eq!(rows.len(), 10);
    for (name, expected) in rows {
        let result = match read(&sample(name)) {
            Ok(records) => records.iter().map(|r| r.game.summary()).collect::<Vec<_>>().join(" | "),
            Err(error) => format!("error: {error}"),
        };
        assert_eq!(result, expected, "{name}");
    }
}

#[test]
fn other_encodings_read_alike() {
    let text = String::from_utf8(sample("plain.ogn")).unwrap().replace("Player one", "Abéné €");
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let windows = |c| if c == '€' { 0x80 } else { c as u8 };
    let variants: [Vec<u8>; 7] = [
        utf16(&format!("\u{feff}{text}"), u16::to_le_bytes),
        utf16(&format!("\u{feff}{text}"), u16::to_be_bytes),
        utf16(&text, u16::to_le_bytes),
        utf16(&text, u16::to_be_bytes),
        text.chars().map(windows).collect(),
        text.replace(" \"", " “").replace("\"]", "”]").into(),
        text.replace('\n', " ").into(),
    ];
    for bytes in variants {
        let records = read(&bytes).unwrap();
        assert_eq!(records, read(text.as_bytes()).unwrap());
        assert_eq!(
            [records[0].tag("South"), records[0].tag("North")],
            [Some("Abéné €"), Some("Player \"two\"")]
        );
    }
}

#[test]
fn bare_moves_read_in_every_style() {
    for text in [
        "FfBe",
        "ffbe",
        "F F B E",
        "F,f,B,e",
        "1.F f 2.B e",
        "1) Ff 2) Be *",
        "{hi} F f! B (C (D) {)}) e",
    ] {
        assert_eq!(games(text), Ok(vec!["FfBe".into()]), "{text}");
    }
    assert_eq!(games("a B"), Ok(vec!["aB".into()]));
    assert_eq!(games("4-4-4-4-4-4-4-4-4-4-4-4-0-0-N\nA B"), Ok(vec!["aB".into()]));
    assert_eq!(games("F f *\nB e *"), Ok(vec!["Ff".into(), "Be".into()]));
}

#[test]
fn what_a_spreadsheet_or_a_chat_puts_round_a_game_is_passed_over() {
    for text in [
        "\"1\",\"F\",\"f\"\r\n\"2\",\"B\",\"e\"\r\n",
        "\"1\";\"F\";\"f\"\n\"2\";\"B\";\"e\"",
        "sep=;\r\n1;F;f\r\n2;B;e",
        "“1. F f 2. B e”",
        "```csv\n1,F,f\n2,B,e\n```",
        "```pgn\n[Event \"?\"]\n1. F f 2. B e *\n```\n",
        "```FfBe```",
    ] {
        assert_eq!(games(text), Ok(vec!["FfBe".into()]), "{text}");
    }
}

#[test]
fn words_are_never_taken_for_moves() {
    for (text, word) in
        [("a bad feed", "bad"), ("FADED", "FADED"), ("F f then B", "then"), ("F f 2-26 B", "B")]
    {
        assert_eq!(read(text.as_bytes()).unwrap_err().cause, Cause::NotAMove(word.into()));
    }
    assert_eq!(
        games("Be\n[Event \"?\"]\nF f *\nA bad (day\n[Event \"?\"]\nC"),
        Ok(vec!["Ff".into(), "C".into()])
    );
}

#[test]
fn a_broken_game_above_a_tagged_one_is_not_taken_for_its_title() {
    let error = games("1. F f 2. E a 3. E b 4. A c\n\n[Event \"?\"]\nF f").unwrap_err();
    assert_eq!(error, "move 3, E, is an empty house");
}

#[test]
fn a_game_that_another_program_ended_is_unfinished_and_keeps_its_result() {
    for text in ["[Result \"25-23\"]\n1. F f", "1. F f 25–23"] {
        let record = read(text.as_bytes()).unwrap().remove(0);
        assert_eq!((record.game.is_over(), record.tag("Result")), (false, Some("25-23")));
    }
}

#[test]
fn limits_and_broken_brackets_are_named() {
    let nested = |depth| format!("F {}{}", "(".repeat(depth), ")".repeat(depth));
    assert!(games(nested(32)).is_ok());
    for (text, cause) in [
        (" ".repeat(MAX_BYTES + 1), Cause::TooBig),
        ("Ff".repeat(10_001), Cause::TooLong),
        (nested(33), Cause::TooDeep),
        ("F { f".into(), Cause::Unmatched('{')),
        ("F ( f".into(), Cause::Unmatched('(')),
        ("[South \"A\nF".into(), Cause::BadTag("[South \"A".into())),
        ("[South \"A\x1bF".into(), Cause::BadTag("[South \"A\u{fffd}F".into())),
        (" \n".into(), Cause::Empty),
    ] {
        assert_eq!(read(text.as_bytes()).unwrap_err().cause, cause);
    }
    assert_eq!(
        games("[Event \"?\"]\nF\n[Event \"?\"]\nFfF"),
        Err("in game 2, move 2, F, is an empty house".into())
    );
}

#[test]
fn it_writes_what_aualé_writes() {
    let plain = String::from_utf8(sample("plain.ogn")).unwrap();
    let written = read(plain.as_bytes()).unwrap()[0].to_string();
    assert_eq!(
        written.split_whitespace().collect::<Vec<_>>(),
        plain.split_whitespace().collect::<Vec<_>>()
    );
    assert!(written.contains("[Result \"2-26\"]\n\n1. F b"));
    assert!(
        read(&sample("notes.ogn")).unwrap()[0].to_string().contains("\n\n1. F { a fast game } b")
    );
    assert!(
        read(b"aB").unwrap()[0].to_string().contains("[FEN \"4-4-4-4-4-4-4-4-4-4-4-4-0-0-N\"]")
    );
}

fn jumble(rng: &mut Rand32, pieces: &[&str], most: u32) -> String {
    (0..rng.rand_range(1..most))
        .map(|_| pieces[rng.rand_range(0..pieces.len() as u32) as usize])
        .collect()
}

#[test]
fn what_is_written_reads_back_the_same() {
    let mut rng = Rand32::new(11);
    let awkward = ["\"", "\\", "]", "[Event \"x\"]", "(", ")", "ɛ", "<b>", "F", "1-0", "x y"];
    for round in 0..300 {
        let mut game = Game::new(Position::opening(Side::BOTH[round % 2]));
        for ply in 0..rng.rand_range(1..200) {
            _ = game.play(House::new(game.position().turn(), rng.rand_range(0..6) as usize));
            if ply == 9 && round % 3 == 0 {
                game = Game::new(game.position());
            }
        }
        let comments = (game.plies() > 0).then(|| (game.plies(), jumble(&mut rng, &awkward, 9)));
        let tags = ["South", "Annotator"].map(|name| (name.into(), jumble(&mut rng, &awkward, 9)));
        let record = Record { game, tags: tags.into(), comments: comments.into_iter().collect() };
        let [again] = &read(record.to_string().as_bytes()).unwrap()[..] else { panic!("{record}") };
        assert_eq!((&again.game, &again.comments), (&record.game, &record.comments), "{record}");
        assert!(
            ["South", "Annotator"].iter().all(|name| again.tag(name) == record.tag(name)),
            "{record}"
        );
    }
}

#[test]
fn no_input_panics_and_whatever_is_read_can_be_written() {
    let mut rng = Rand32::new(12);
    let pieces = [
        "[",
        "]",
        "\"",
        "“",
        "\\",
        "{",
        "}",
        "(",
        ")",
        "\n",
        "\r",
        " ",
        "F",
        "f",
        "a",
        "1.",
        "*",
        "2-26",
        "é",
        "[FEN \"",
        "[Event \"?\"]",
        "0-0-0-0-0-1-0-0-0-0-0-1-23-23-S",
        "\0",
        "\u{feff}",
        "-",
    ];
    let mut accepted = 0;
    for round in 0..30_000 {
        let mut bytes =
            if round % 4 == 0 { sample("notes.ogn") } else { jumble(&mut rng, &pieces, 12).into() };
        if round % 2 == 0 {
            let at = rng.rand_range(0..bytes.len() as u32) as usize;
            bytes[at] = rng.rand_u32() as u8;
        }
        for record in read(&bytes).unwrap_or_default() {
            assert_eq!(games(record.to_string()), Ok(vec![record.game.letters()]), "{record}");
            accepted += 1;
        }
    }
    assert!(accepted > 1_000);
}

#[test]
fn the_usual_start_is_a_position_like_any_other() {
    let records = read(b"4-4-4-4-4-4-4-4-4-4-4-4-0-0-S").unwrap();
    assert_eq!(records[0].game, Game::default());
}
