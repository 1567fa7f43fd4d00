use std::f32::consts::FRAC_PI_4;

use oware_rules::{BySide, House};

use crate::board::playback::{Pit, Spot};

/// A bowl's bottom layer: a direction in eighths of a turn, and the distance from its middle in bowl
/// widths. The first eight never touch, so small houses can be counted at a glance.
const FLOOR: [(f32, f32); 12] = [
    (1.0, 0.178),
    (5.0, 0.178),
    (3.0, 0.178),
    (7.0, 0.178),
    (2.0, 0.33),
    (6.0, 0.33),
    (0.0, 0.33),
    (4.0, 0.33),
    (1.0, 0.365),
    (5.0, 0.365),
    (3.0, 0.365),
    (7.0, 0.365),
];
/// In radians. Turning this far between seeds spreads any number of them evenly.
const GOLDEN_ANGLE: f32 = 2.399_963;
/// In bowl widths.
const SEED_WIDTH: f32 = 0.24;
const HAND_HEIGHT: f32 = 0.29;
/// The light comes from this far left of the top.
const LIGHT_DEGREES: u8 = 22;

/// A bowl or a tray on the screen: its centre and its size.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Hollow {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

/// Where something is drawn, and how much larger than a seed at rest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub x: f32,
    pub y: f32,
    pub scale: f32,
}

/// A board's hollows, whatever its size and whichever way it faces.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layout {
    bowls: [Hollow; 12],
    trays: BySide<Hollow>,
}

impl Layout {
    pub fn new(bowls: [Hollow; 12], trays: BySide<Hollow>) -> Layout {
        Layout { bowls, trays }
    }

    pub fn seed_width(&self) -> f32 {
        SEED_WIDTH * self.bowl_width()
    }

    pub fn pose(&self, Spot { place, slot }: Spot) -> Pose {
        let within = |bowl: Hollow, (angle, distance): (f32, f32), lift: f32, scale| Pose {
            x: bowl.x + angle.cos() * distance * bowl.width,
            y: bowl.y + angle.sin() * distance * bowl.height - lift * self.bowl_width(),
            scale,
        };
        match place {
            Pit::House(house) => within(self.bowls[house.index()], in_bowl(house, slot), 0.0, 1.0),
            Pit::Hand(house) => {
                let offset = (golden(slot), 0.105 * f32::from(slot).sqrt());
                within(self.bowls[house.index()], offset, HAND_HEIGHT, 1.2)
            }
            Pit::Tray(side) => {
                let (tray, (across, along)) = (self.trays[side], in_tray(slot));
                let (x, y) =
                    if tray.width > tray.height { (along, across) } else { (across, along) };
                let seed = self.seed_width();
                Pose { x: tray.x + x * seed, y: tray.y + y * seed, scale: 1.0 }
            }
        }
    }

    /// A curve from one bowl to another: its start, its control point and its end, then the three
    /// corners of its head. It bows towards the middle of the board.
    pub fn arrow(&self, from: House, to: House) -> [[f32; 2]; 6] {
        let centre = |house: House| [self.bowls[house.index()].x, self.bowls[house.index()].y];
        let (start, end, width) = (centre(from), centre(to), self.bowl_width());
        let bow = 0.55 * width / distance(start, end);
        let (dx, dy) = (end[0] - start[0], end[1] - start[1]);
        let middle = [start[0] + dx / 2.0, start[1] + dy / 2.0];
        let inwards =
            |it: [f32; 2]| distance(it, centre(from.facing())) + distance(it, centre(to.facing()));
        let sides = [bow, -bow].map(|bow| [middle[0] - bow * dy, middle[1] + bow * dx]);
        let control = sides[usize::from(inwards(sides[1]) < inwards(sides[0]))];
        let towards = |point: [f32; 2], along: f32, across: f32| {
            let unit = width / distance(point, control);
            let (x, y) = (unit * (control[0] - point[0]), unit * (control[1] - point[1]));
            [point[0] + along * x - across * y, point[1] + along * y + across * x]
        };
        let head = [(0.12, 0.0), (0.4, 0.15), (0.4, -0.15)]
            .map(|(along, across)| towards(end, along, across));
        [towards(start, 0.3, 0.0), control, towards(end, 0.38, 0.0), head[0], head[1], head[2]]
    }

    /// The shadow of a hand that holds this many seeds.
    pub(super) fn shadow(&self, over: House, seeds: u8) -> Pose {
        let (Hollow { x, y, .. }, seed) = (self.bowls[over.index()], self.seed_width());
        Pose { x: x + 0.2 * seed, y: y - 0.3 * seed, scale: 1.25 * f32::from(seeds).sqrt() }
    }

    fn bowl_width(&self) -> f32 {
        self.bowls[0].width.min(self.bowls[0].height)
    }
}

/// How far a seed is turned clockwise, in degrees. Looks random.
pub fn turn(seed: usize) -> u8 {
    (seed * 67 % 180) as u8
}

/// The way that a seed's shadow falls, along its own turned axes.
pub fn shade(seed: usize) -> [f32; 2] {
    let (sin, cos) = f32::from(turn(seed) + LIGHT_DEGREES).to_radians().sin_cos();
    [sin, cos]
}

fn distance([ax, ay]: [f32; 2], [bx, by]: [f32; 2]) -> f32 {
    (ax - bx).hypot(ay - by).max(1.0)
}

fn in_bowl(house: House, slot: u8) -> (f32, f32) {
    let (angle, distance) = match FLOOR.get(usize::from(slot)) {
        Some(&(eighths, distance)) => (eighths * FRAC_PI_4, distance),
        // The rest heap up in layers of twelve.
        None => (golden(slot), 0.092 * (f32::from(slot % 12) + 0.3).sqrt()),
    };
    // Each bowl's pattern is turned, and each seed nudged, so that no two look stamped out.
    let bowl = house.index() as u8;
    (angle + golden(bowl) + 0.05 * wobble(slot + bowl), distance)
}

/// In seed widths. Two staggered lanes fill from the middle, and later layers heap up on them.
fn in_tray(slot: u8) -> (f32, f32) {
    let (layer, index) = (slot / 21, slot % 21);
    let (rank, lane, stagger) = match index {
        0..14 => (index / 2, f32::from(index % 2) - 0.5, f32::from(index % 2) * 0.5),
        _ => (index - 14, 0.0, 0.25),
    };
    let outwards = f32::from(rank.div_ceil(2)) * if rank % 2 == 0 { 1.0 } else { -1.0 };
    let spread = 1.05 + 0.3 * f32::from(layer % 2);
    let along = outwards + stagger + 0.25 * f32::from(layer) + 0.06 * wobble(slot + 5);
    (lane * spread + 0.1 * wobble(slot), 0.96 * along)
}

/// Looks random, between -1 and 1.
fn wobble(index: u8) -> f32 {
    (3.0 * golden(index)).cos()
}

fn golden(times: u8) -> f32 {
    f32::from(times) * GOLDEN_ANGLE
}
