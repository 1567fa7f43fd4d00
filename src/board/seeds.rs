//! The 48 seeds and the hand's shadow. Each is one element for the whole game, on a layer of its
//! own, and the compositor plays a move's keyframes with no further help.

use leptos::prelude::*;
use oware_play::{
    board::motion::{Ease, Hollow, Keyframe, Layout, Plan, Pose, SHADOW, shade, turn},
    board::playback::{Pit, Scene},
};
use oware_rules::BySide;
use wasm_bindgen::{JsCast, JsValue, prelude::wasm_bindgen};
use web_sys::{Element, HtmlElement};

#[wasm_bindgen]
extern "C" {
    type Animated;
    #[wasm_bindgen(method)]
    fn animate(this: &Animated, keyframes: &JsValue, millis: u32) -> Animation;

    type Animation;
    #[wasm_bindgen(method)]
    fn cancel(this: &Animation);
}

#[derive(Clone, Copy)]
pub struct Seeds(StoredValue<State, LocalStorage>);

struct State {
    /// None until the board has been measured.
    elements: Vec<HtmlElement>,
    layout: Layout,
    /// Where the seeds lie once their animations have ended.
    resting: Scene,
    heights: [u8; SHADOW],
    animations: Vec<Animation>,
}

impl Seeds {
    pub fn new(scene: &Scene) -> Seeds {
        Seeds(StoredValue::new_local(State {
            elements: Vec::new(),
            layout: Layout::default(),
            resting: scene.clone(),
            heights: [0; SHADOW],
            animations: Vec::new(),
        }))
    }

    /// Measures the hollows, which the styles have laid out, and puts every seed at rest in them.
    pub fn fit(self, board: &Element) -> Option<()> {
        let parent: HtmlElement = board.query_selector(".seeds").ok()??.unchecked_into();
        let (corner, hollows) =
            (board.get_bounding_client_rect(), board.get_elements_by_class_name("hollow"));
        let hollow = |index: usize| {
            let Some(hollow) = hollows.item(index as u32) else { return Hollow::default() };
            let rect = hollow.get_bounding_client_rect();
            let (width, height) = (rect.width() as f32, rect.height() as f32);
            let (left, top) = ((rect.x() - corner.x()) as f32, (rect.y() - corner.y()) as f32);
            Hollow { x: left + width / 2.0, y: top + height / 2.0, width, height }
        };
        let layout = Layout::new(
            std::array::from_fn(hollow),
            BySide::from_fn(|it| hollow(12 + it as usize)),
        );
        set(&parent, "font-size", &format!("{}px", layout.seed_width()));

        let mut state = self.0.try_write_value()?;
        for id in state.elements.len()..=SHADOW {
            let element: HtmlElement = document().create_element("div").ok()?.unchecked_into();
            element.set_class_name(if id == SHADOW { "shadow" } else { "seed" });
            element.set_inner_html("<i></i>");
            let shell: HtmlElement = element.first_child()?.unchecked_into();
            let [x, y] = shade(id);
            set(&shell, "--turn", &format!("{}deg", turn(id)));
            set(&shell, "--down-x", &x.to_string());
            set(&shell, "--down-y", &y.to_string());
            _ = parent.append_child(&element);
            state.elements.push(element);
        }
        state.layout = layout;
        state.rest(None);
        let scene = state.resting.clone();
        drop(state);
        self.stack(&scene);
        Some(())
    }

    pub fn layout(self) -> Layout {
        self.0.read_value().layout.clone()
    }

    pub fn play(self, plan: &Plan) {
        let mut state = self.0.write_value();
        let before = std::mem::replace(&mut state.resting, plan.end().clone());
        state.rest(Some(&before));
        state.animations = state.animate(plan);
    }

    /// Works a plan out, and plays none of it.
    pub fn rehearse(self, plan: &Plan) {
        let Some(state) = self.0.try_read_value() else { return };
        state.animate(plan).into_iter().for_each(|animation| animation.cancel());
    }

    /// What flies is above what lies, and a seed that falls later is above one that fell before.
    pub fn stack(self, scene: &Scene) {
        let mut state = self.0.write_value();
        let State { elements, heights, .. } = &mut *state;
        for ((element, drawn), spot) in elements.iter().zip(heights).zip(scene.seeds) {
            let height = match spot.place {
                Pit::House(_) => spot.slot,
                Pit::Tray(_) => 100 + spot.slot,
                Pit::Hand(_) => 200 - spot.slot,
            };
            if std::mem::replace(drawn, height) != height {
                set(element, "z-index", &height.to_string());
            }
        }
    }
}

impl State {
    fn animate(&self, plan: &Plan) -> Vec<Animation> {
        let start = |(id, track): (usize, Vec<Keyframe>)| {
            let millis = track.last()?.millis;
            let keyframes: Vec<String> = track.iter().map(|it| keyframe(id, it, millis)).collect();
            let keyframes = js_sys::JSON::parse(&format!("[{}]", keyframes.join(","))).ok()?;
            Some(self.elements.get(id)?.unchecked_ref::<Animated>().animate(&keyframes, millis))
        };
        plan.tracks(&self.layout).into_iter().filter_map(start).collect()
    }

    /// Ends every animation, and moves the seeds that no longer lie as they did `before`.
    fn rest(&mut self, before: Option<&Scene>) {
        self.animations.drain(..).for_each(|animation| animation.cancel());
        for (id, (element, spot)) in self.elements.iter().zip(self.resting.seeds).enumerate() {
            if before.is_none_or(|before| before.seeds[id] != spot) {
                set(element, "transform", &transform(id, self.layout.pose(spot)));
            }
        }
    }
}

fn keyframe(id: usize, Keyframe { millis, pose, ease, .. }: &Keyframe, whole: u32) -> String {
    let easing = match ease {
        Ease::Out => "ease-out",
        Ease::InOut => "ease-in-out",
        _ => "linear",
    };
    let (offset, transform) = (f64::from(*millis) / f64::from(whole), transform(id, *pose));
    format!(r#"{{"offset":{offset},"transform":"{transform}","easing":"{easing}"}}"#)
}

fn transform(id: usize, Pose { x, y, scale }: Pose) -> String {
    format!("translate({x}px,{y}px) scale({scale}) rotate({}deg)", turn(id))
}

fn set(element: &HtmlElement, name: &str, value: &str) {
    _ = HtmlElement::style(element).set_property(name, value);
}
