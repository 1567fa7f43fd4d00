//! A position as flat shapes on white, which print well.

use oware_rules::{BySide, Game, House, Rules, Side};

use crate::{
    board::{
        Players,
        motion::{Hollow, Layout},
        playback::{Pit, Spot},
    },
    say,
};

const BOWL: f32 = 136.0;
const PITCH: f32 = 150.0;
const MIDDLE: f32 = 270.0;
const WOOD: &str = "#e9c89b";
const HOLLOW: &str = "#fdf3e1";
const EDGE: &str = "#6b3a18";
const SEED: &str = "#7f958c";
const WORDS: &str = "#2b1b10";
const PEN: &str = "#14568a";

/// One stroke of a picture.
#[derive(Clone, Debug, PartialEq)]
pub enum Ink {
    /// An SVG path, its filling, its outline and that outline's width.
    Path(String, &'static str, &'static str, f32),
    /// Words, their centre, their height and their colour.
    Text(String, [f32; 2], u32, &'static str),
}

pub const PICTURE_SIZE: [u32; 2] = [1_280, 590];

/// The row of the side that is `facing` is at the bottom.
pub fn picture(game: &Game, facing: Side, shapes: &[[House; 2]]) -> Vec<Ink> {
    let ([width, height], position) = (PICTURE_SIZE.map(|it| it as f32), game.position());
    let towards = |side: Side| if side == facing { 1.0 } else { -1.0 };
    let hollow = |across: f32, down: f32, [breadth, height]: [f32; 2]| Hollow {
        x: width / 2.0 + across,
        y: MIDDLE + down,
        width: breadth,
        height,
    };
    let bowl = |house: House| {
        let way = towards(house.side());
        hollow(way * (house.column() as f32 - 2.5) * PITCH, way * 88.0, [BOWL; 2])
    };
    let tray = |side| hollow(towards(side) * 530.0, 0.0, [118.0, 312.0]);
    let mut bowls = [Hollow::default(); 12];
    House::all().for_each(|house| bowls[house.index()] = bowl(house));
    let layout = Layout::new(bowls, BySide { south: tray(Side::South), north: tray(Side::North) });

    let paper = Hollow { x: width / 2.0, y: height / 2.0, width, height };
    let mut inks = vec![
        Ink::Path(rounded(paper, 0.0), "#fff", "#fff", 1.0),
        Ink::Path(rounded(hollow(0.0, 0.0, [width - 40.0, 500.0]), 70.0), WOOD, EDGE, 4.0),
    ];
    let houses = House::all()
        .map(|it| (Pit::House(it), bowl(it), position.seeds(it), it.to_string(), it.side()));
    let trays = Side::BOTH.map(|it| {
        (Pit::Tray(it), tray(it), position.trays()[it], Players::TWO_PEOPLE.name(it), it)
    });
    for (place, hollow, seeds, name, side) in houses.chain(trays) {
        // In Nam-nam all that is South's is square.
        let owner = if let Pit::House(house) = place { position.owner(house) } else { side };
        let corner = if owner == Side::South && game.rules().has_rounds() { 0.2 } else { 0.5 };
        inks.push(Ink::Path(rounded(hollow, corner * hollow.width), HOLLOW, EDGE, 3.0));
        for pose in (0..seeds).map(|slot| layout.pose(Spot { place, slot })) {
            let size = layout.seed_width() - 2.0;
            let seed = Hollow { x: pose.x, y: pose.y, width: size, height: size };
            inks.push(Ink::Path(rounded(seed, size / 2.0), SEED, WORDS, 2.0));
        }
        let out = |by: f32| [hollow.x, MIDDLE + towards(side) * by];
        inks.push(Ink::Text(seeds.to_string(), out(186.0), 38, WORDS));
        inks.push(Ink::Text(name, out(224.0), 26, EDGE));
    }
    for &[from, to] in shapes {
        let [start, bend, end, tip, left, right] =
            layout.arrow(from, to).map(|[x, y]| format!("{} {}", x as i32, y as i32));
        let pen = |path, filling, width| Ink::Path(path, filling, PEN, width);
        if from == to {
            inks.push(pen(rounded(bowl(from), BOWL / 2.0), "#0000", 11.0));
        } else {
            inks.push(pen(format!("M{start}Q{bend} {end}"), "#0000", 11.0));
            inks.push(pen(format!("M{tip} {left} {right}z"), PEN, 2.0));
        }
    }
    inks.push(Ink::Text(caption(game), [width / 2.0, 556.0], 30, WORDS));
    inks
}

/// Who is to move, and by which rules if they are not Abapa's.
pub fn caption(game: &Game) -> String {
    let name = Players::TWO_PEOPLE.name(game.position().turn());
    let turn = say!(if game.is_over() { "analysis.over" } else { "picture.to-move" }, name = name);
    if game.rules() == Rules::Abapa {
        turn
    } else {
        say!("games.more", details = game.rules().name(), more = turn)
    }
}

/// A box with round corners, which is a circle if they are big enough.
fn rounded(Hollow { x, y, width, height }: Hollow, radius: f32) -> String {
    let [left, top, r] = [x - width / 2.0, y - height / 2.0, radius].map(|it| it as i32);
    let [across, down] = [width, height].map(|it| it as i32 - 2 * r);
    let corner = |x: i32, y: i32| format!("a{r} {r} 0 0 1 {} {}", x * r, y * r);
    let [one, two, three, four] = [corner(1, 1), corner(-1, 1), corner(-1, -1), corner(1, -1)];
    format!("M{} {top}h{across}{one}v{down}{two}h{}{three}v{}{four}z", left + r, -across, -down)
}

/// A note's arrows and rings, for a reader who cannot see them.
pub fn describe(shapes: &[[House; 2]]) -> String {
    let one = |&[from, to]: &[House; 2]| {
        say!(if from == to { "analysis.ring" } else { "analysis.arrow" }, from = from, to = to)
    };
    crate::words::join(&Vec::from_iter(shapes.iter().map(one)))
}
