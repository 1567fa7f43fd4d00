use oware_play::{
    analysis::{Editor, route_to},
    library::{import::*, zip},
    route::Home,
};
use oware_rules::record;

use crate::*;
use std::io::Write;

use rawzip::{CompressionMethod, ZipArchive, ZipArchiveWriter};

fn open(bytes: &[u8]) -> Result<Vec<String>, (String, Refusal)> {
    let records = read_files(&[("games.zip".into(), bytes.into())], Overrun::Refuse)?;
    Ok(records.iter().map(|tree| tree.main_line().letters()).collect())
}

/// A zip with no compression, as some desktops and our earlier exports make one.
fn stored(files: &[(&str, &[u8])]) -> Result<Vec<u8>, rawzip::Error> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for (name, bytes) in files {
        let (mut entry, config) = archive.new_file(*name).start()?;
        let mut writer = config.wrap(&mut entry);
        writer.write_all(bytes)?;
        let (_, descriptor) = writer.finish()?;
        entry.finish(descriptor)?;
    }
    archive.finish()
}

#[test]
fn a_link_opens_however_it_was_copied() {
    for text in [
        "https://example.org/oware/#/review?moves=FbBf",
        "example.org/oware/#/review?moves=FbBf",
        " #/review?moves=Fb%20Bf\n",
        "https://example.org/#/review?moves=Fb\r\nBf\r\n\r\nFed",
        "https://example.org/#/review?mo\nves=FbBf\nSent from my phone",
        "Look at this: <https://example.org/#/review?moves=FbBf>.",
        "[12:03] https://example.org/#/review?moves=FbBf",
        "[12:03, 29/12/2026] Ama: game #2; https://example.org/#/review?moves=FbBf so close!",
        "[12:01] example.org/#/review?moves=Fb\n[12:03] example.org/#/review?moves=FbBf",
    ] {
        let expected = Imported::Link(Route::Review(Query::of(&game("FbBf"))));
        assert_eq!(read_text(text, Overrun::Refuse), Ok(expected), "{text}");
    }
    let quoting = read_text("F b { see https://example.org/#/play }", Overrun::Refuse);
    assert!(matches!(quoting, Ok(Imported::Games(games)) if games[0].main_line() == game("Fb")));
}

#[test]
fn a_broken_link_names_its_cause() {
    for text in [
        "https://example.org/oware/",
        "example.org/#/revi",
        "#/review?mov",
        "https://example.org/#/play",
    ] {
        assert_eq!(read_text(text, Overrun::Refuse), Err(Refusal::LinkWithoutGame));
    }
    let illegal = read_text("example.org/#/review?moves=FfEaE", Overrun::Refuse);
    assert!(matches!(illegal, Err(Refusal::Record(error)) if error.to_string().contains("empty")));
}

#[test]
fn a_game_that_plays_on_can_be_opened_up_to_its_end() {
    let (moves, ended) = (format!("{LOST_GAME}Ef"), game(LOST_GAME));
    assert!(read_text(&moves, Overrun::Refuse).unwrap_err().is_overrun());
    assert!(!read_text("FfEaE", Overrun::Refuse).unwrap_err().is_overrun());
    let read = read_text(&moves, Overrun::LeaveOut);
    assert!(matches!(read, Ok(Imported::Games(games)) if games[0].main_line() == ended));
    let linked = read_text(&format!("#/review?moves={moves}"), Overrun::LeaveOut);
    assert_eq!(linked, Ok(Imported::Link(Route::Review(Query::of(&ended)))));
}

#[test]
fn an_export_reads_back_even_after_a_desktop_has_zipped_it_again() {
    let files = [("1.ogn", "F f"), ("2.ogn", "C")].map(|(name, text)| (name.into(), text.into()));
    assert_eq!(open(&zip(&files)).unwrap(), ["Ff", "C"]);
    let again = stored(&[("games/1.ogn", b"F f"), ("__MACOSX/games/._1.ogn", b"\0\x05")]);
    assert_eq!(open(&again.unwrap()).unwrap(), ["Ff"]);
}

#[test]
fn every_entry_of_an_export_is_deflated_as_java_requires() {
    let bytes = zip(&[("1.ogn".into(), "F f".into()), ("é.ogn".into(), String::new())]);
    let archive = ZipArchive::from_slice(&bytes).unwrap();
    // A streaming reader goes by the header before each entry, whose ninth byte is the method.
    let methods = archive.entries().map(|entry| {
        let entry = entry.unwrap();
        (bytes[entry.local_header_offset() as usize + 8], entry.compression_method())
    });
    assert_eq!(Vec::from_iter(methods), [(8, CompressionMethod::DEFLATE); 2]);
}

#[test]
fn what_else_a_folder_holds_is_passed_over() {
    English::speak();
    for name in [
        "Thumbs.db",
        "games\\Desktop.ini",
        "games\\.DS_Store",
        ".git/HEAD",
        "Icon\r",
        "README",
        "games/Read me.txt",
        "readme.fr.md",
        "LÉEME.txt",
        "LICENSE",
        "final.JPG",
        "rules.pdf",
    ] {
        let other = (name, &b"Games from our club."[..]);
        assert_eq!(open(&stored(&[other, ("./1.txt", b"F f")]).unwrap()), Ok(vec!["Ff".into()]));
        let (file, refusal) = open(&stored(&[other]).unwrap()).unwrap_err();
        assert_eq!(
            library::sentences::refusal(&refusal, Some(&file)),
            "games.zip: there is no game in it."
        );
    }
    let film = ("final.mp4".into(), " ".repeat(MAX_BYTES + 2));
    assert_eq!(open(&zip(&[film, ("README".into(), "F f".into())])).unwrap(), ["Ff"]);
}

#[test]
fn a_broken_record_in_a_zip_is_refused_whatever_its_name() {
    for name in ["2.OGN", "2.pgn", "2.txt", "2.csv", "2", "2026.12.25", "readme.ogn", ".2.ogn"] {
        let files = [("1.ogn", &b"F f"[..]), ("Thumbs.db", b"\0"), (name, b"Monday 1. F x")];
        assert_eq!(open(&stored(&files).unwrap()).unwrap_err().0, name);
    }
}

#[test]
fn a_bad_zip_is_refused_with_its_cause() {
    let good = stored(&[("1.ogn", b"1. F f")]).unwrap();
    assert!((4..good.len()).all(|end| open(&good[..end]).is_err()));
    let at = good.windows(3).position(|bytes| bytes == b"F f").unwrap();
    let altered = [&good[..at], b"C", &good[at + 1..]].concat();
    assert_eq!(open(&altered), Err(("games.zip".into(), Refusal::BrokenZip)));
    let huge = zip(&[("1.ogn".into(), " ".repeat(MAX_BYTES + 2))]);
    assert_eq!(open(&huge), Err(("games.zip".into(), Refusal::TooBig)));
    assert_eq!(open(&zip(&[("2.ogn".into(), "FfF".into())])).unwrap_err().0, "2.ogn");
}

#[test]
fn a_backup_is_known_for_one() {
    let backup = include_str!("../fixtures/backup-1.json");
    assert_eq!(open(backup.as_bytes()).unwrap_err().1, Refusal::Backup);
    assert_eq!(read_text(backup, Overrun::Refuse), Err(Refusal::Backup));
}

#[test]
fn a_backup_that_an_editor_saved_again_is_known_and_restores() {
    let text = include_str!("../fixtures/backup-1.json");
    let restored = |file: &[u8]| {
        let mut tab = Tab::fresh();
        tab.restore(&App::read_backup(file).unwrap()).unwrap();
        tab.app.back_up()
    };
    let original = restored(text.as_bytes());
    let value: serde_json::Value = serde_json::from_str(text).unwrap();
    let sorted = format!("{{\"data\": {:#}, \"version\": 1}}", value["data"]);
    for text in [original.clone(), format!("\n{}", text.replace('\n', "\r\n")), sorted] {
        let marked = format!("\u{feff}{text}");
        let utf16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
        let files: [Vec<u8>; 4] =
            [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), marked.clone().into(), text.into()];
        for file in files {
            let cut = &file[..file.len() - 9];
            assert_eq!(restored(&file), original);
            assert_eq!(App::read_backup(cut).err(), Some(BackupError::Damaged));
            assert!([cut, &file].iter().all(|it| open(it).unwrap_err().1 == Refusal::Backup));
        }
    }
}

#[test]
fn a_record_that_mentions_a_backup_is_a_record() {
    for text in [
        r#"F { see "oware-backup" } f"#,
        r#"{"oware-backup"} F f"#,
        r#"{ "format": "oware-backup" } F f"#,
        r#"[Event "oware-backup"] F f"#,
    ] {
        assert_eq!(open(text.as_bytes()), Ok(vec!["Ff".into()]));
        assert_eq!(App::read_backup(text.as_bytes()).err(), Some(BackupError::NotABackup));
    }
}

#[test]
fn games_with_the_same_moves_keep_their_own_names() {
    let own = history(2).replacen(r#""rung":1"#, r#""rung":5"#, 1);
    let mut tab = Tab::with(&[("oware.games", &own)]);
    let text = format!("[South \"one\"]\n{LOST_GAME}\n[South \"two\"]\n{LOST_GAME}");
    let records =
        [text.as_str(), LOST_GAME].map(|text| record::read_trees(text.as_bytes()).unwrap());
    let (records, own) = (records.concat(), tab.history().to_vec());
    tab.act(|library: &mut Library, _| library.imported = records.clone());
    let at = |index| route_to(&records[index], Home { import: Some(index), ..Home::default() });
    for index in 0..2 {
        let [imported, played] =
            [at(index), own[index].route().unwrap()].map(|it| tab.subject(&it.to_string()));
        assert_eq!((&imported.tree, played.players), (&records[index], own[index].players));
        for subject in [imported, played] {
            let onward = EngineView::new(subject.clone()).to_analysis().to_string();
            assert!(!onward.contains("tree="));
            assert_eq!(tab.reopened().subject(&onward), subject);
        }
    }
    assert_eq!(tab.subject(&at(2).to_string()).players, own[1].players);
}

#[test]
fn a_file_is_named_after_its_game() {
    let name = |text: &str| file_name(&record::read(text.as_bytes()).unwrap()[0]);
    let tagged = "[Date \"2026.12.25\"]\n[South \"Player\"]\n[North \"../Osei Bonsu\"]\nF";
    assert_eq!(name(tagged), "oware-2026-12-25-Player-v-Osei-Bonsu");
    assert_eq!(name(LOST_GAME), "oware-FbBfBeDeAfAa");
}

#[test]
fn the_page_gives_the_readers_reasons() {
    English::speak();
    for (text, reason) in [
        ("[Event \"?\"]\n[FEN \"a\"]\n[FEN \"b\"]\nF", "The tag FEN has two different values."),
        ("1. f1b2", "\"1. f1b2\" is not a move; its last seed lands on"),
        ("[South \"a\"]\n1. 64 21", "is not a move"),
        ("1. F b 3. B f", "Move number 3 stands where number 2 should come."),
        ("F f F", "Move 2, F, is an empty house."),
    ] {
        let said =
            library::sentences::refusal(&read_text(text, Overrun::Refuse).unwrap_err(), None);
        assert!(said.contains(reason), "{said}");
    }
}

#[test]
fn the_editor_takes_a_link_or_taps_and_says_what_is_missing() {
    let tab = Tab::fresh();
    let mut editor = Editor::new(Position::START);
    editor.paste("example.org/#/analysis?moves=FbB&ply=2".into());
    assert_eq!(editor.route(Overrun::Refuse, &tab.app), Some(Route::to_analyse(&game("FbB"), 2)));
    editor.edit(|draft| draft.add(0, -1));
    assert_eq!(editor.problem().unwrap(), "The position has 47 seeds. It needs 48.");
}

#[test]
fn a_pasted_position_keeps_the_rules_that_the_editor_has() {
    let ouril = Position::START.under(oware_rules::Rules::Ouril);
    let mut editor = Editor::new(ouril);
    editor.paste("3-0-2-4-0-3-1-2-1-0-0-0-16-16-S".into());
    assert_eq!((editor.draft.rules, editor.draft.places[0]), (ouril.rules(), 3));
}

#[test]
fn punctuation_after_a_link_changes_nothing() {
    let fen = format!("#/analysis?fen={}", F_WINS);
    for link in ["#/review?moves=FbB", "#/analysis?moves=FbB&ply=1", &fen, "#/puzzle/2026-12-25"] {
        for mark in [")", ".", ").", "!", "”,"] {
            assert_eq!(Route::parse(&format!("{link}{mark}")).to_string(), link);
        }
    }
    let mut tab = Tab::fresh();
    for link in ["#/analysis?moves=C&side=north", "#/analysis?moves=C&engine=off"] {
        tab.visit(&format!("{link})"));
        assert_eq!(tab.address(), link);
    }
}
