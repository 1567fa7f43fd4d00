//! The 48 seeds. Each is one element for the whole game, so CSS carries it from spot to spot.

use std::f32::consts::FRAC_PI_4;

use leptos::{html, prelude::*};
use oware_play::playback::{Place, Scene, Spot};
use oware_rules::{House, SEEDS, Side};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::{Table, centre, number};

/// Turning by this between seeds spreads any number of them evenly.
const GOLDEN_ANGLE: f32 = 2.399_963;
/// A bowl's bottom layer: eighths of a turn, and the distance from its middle in bowl widths.
/// The first eight never touch, so small houses can be counted at a glance.
const FLOOR: [(u8, f32); 12] = [
    (1, 0.178),
    (5, 0.178),
    (3, 0.178),
    (7, 0.178),
    (2, 0.33),
    (6, 0.33),
    (0, 0.33),
    (4, 0.33),
    (1, 0.365),
    (5, 0.365),
    (3, 0.365),
    (7, 0.365),
];

/// One effect moves whichever seeds need it. A binding for each would cost a slow phone frames.
#[component]
pub fn Seeds(table: Table) -> impl IntoView {
    let seeds: Vec<HtmlElement> = (0..SEEDS)
        .filter_map(|_| Some(document().create_element("div").ok()?.unchecked_into()))
        .collect();
    let parent = NodeRef::<html::Div>::new();
    Effect::new(move |drawn: Option<Option<Scene>>| {
        let (parent, scene) = (parent.get()?, table.playback.read().scene().clone());
        let drawn = drawn.flatten();
        for (id, (seed, &spot)) in seeds.iter().zip(scene.seeds()).enumerate() {
            if drawn.is_none() {
                _ = HtmlElement::style(seed)
                    .set_property("--turn", &format!("{}deg", id * 67 % 180));
                _ = parent.append_child(seed);
            }
            if drawn.as_ref().is_none_or(|drawn| drawn.seeds()[id] != spot) {
                draw(seed, spot, table.glide_millis.get_value());
            }
        }
        Some(scene)
    });
    view! { <div class="seeds" node_ref=parent></div> }
}

fn draw(seed: &HtmlElement, spot: Spot, glide_millis: u32) {
    let (class, height) = match spot.place {
        Place::House(_) => ("seed", spot.slot),
        Place::Tray(_) => ("seed in-tray", spot.slot),
        Place::Hand(_) => ("seed in-hand", 100 + spot.slot),
    };
    let (Point { column, row, u, v }, style) = (Point::of(spot), HtmlElement::style(seed));
    seed.set_class_name(class);
    for (name, value) in [
        ("--column", number(column)),
        ("--row", number(row)),
        ("--u", number(u)),
        ("--v", number(v)),
        ("z-index", height.to_string()),
        ("transition-duration", format!("{glide_millis}ms")),
    ] {
        _ = style.set_property(name, &value);
    }
}

/// A hollow's centre, and an offset from it along (`u`) and across (`v`) the board.
struct Point {
    column: f32,
    row: f32,
    u: f32,
    v: f32,
}

impl Point {
    fn of(Spot { place, slot }: Spot) -> Point {
        let ((column, row), (u, v)) = match place {
            Place::House(house) => (centre(house), in_bowl(house, slot)),
            Place::Hand(house) => {
                (centre(house), polar(spiral(slot), 0.105 * f32::from(slot).sqrt()))
            }
            Place::Tray(Side::South) => ((1.0, 0.0), in_tray(slot)),
            Place::Tray(Side::North) => ((-1.0, 0.0), in_tray(slot)),
        };
        Point { column, row, u, v }
    }
}

/// In bowl widths.
fn in_bowl(house: House, slot: u8) -> (f32, f32) {
    let (angle, distance) = match FLOOR.get(usize::from(slot)) {
        Some(&(eighths, distance)) => (f32::from(eighths) * FRAC_PI_4, distance),
        // The rest heap up in layers of twelve.
        None => (spiral(slot), 0.092 * (f32::from(slot % 12) + 0.3).sqrt()),
    };
    // Each bowl's pattern is turned, and each seed nudged, so that no two look stamped out.
    let twist = house.index() as f32 * GOLDEN_ANGLE;
    polar(angle + twist + 0.05 * wobble(slot + house.index() as u8), distance)
}

/// In seed widths. Two staggered lanes fill from the middle, and later layers heap up on them.
fn in_tray(slot: u8) -> (f32, f32) {
    let (layer, index) = (slot / 21, slot % 21);
    let (rank, u, stagger) = match index {
        0..14 => (index / 2, f32::from(index % 2) - 0.5, f32::from(index % 2) * 0.5),
        _ => (index - 14, 0.0, 0.25),
    };
    let outwards = f32::from(rank.div_ceil(2)) * if rank % 2 == 0 { 1.0 } else { -1.0 };
    let spread = 1.05 + 0.3 * f32::from(layer % 2);
    (
        u * spread + 0.1 * wobble(slot),
        outwards + stagger + 0.25 * f32::from(layer) + 0.06 * wobble(slot + 5),
    )
}

fn spiral(slot: u8) -> f32 {
    f32::from(slot) * GOLDEN_ANGLE
}

/// Looks random, between -1 and 1.
fn wobble(index: u8) -> f32 {
    polar(spiral(index) * 3.0, 1.0).0
}

/// The browser's own trigonometry costs no download.
fn polar(angle: f32, distance: f32) -> (f32, f32) {
    let angle = f64::from(angle);
    (distance * js_sys::Math::cos(angle) as f32, distance * js_sys::Math::sin(angle) as f32)
}
