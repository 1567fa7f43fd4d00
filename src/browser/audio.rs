//! Plays the board's sounds, and its vibrations.

use leptos::prelude::*;
use oware_play::board::{SAMPLE_RATE, Sound};
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState};

use super::timer::Timer;

/// A running context keeps the audio hardware busy, so it sleeps between moves.
const IDLE_MILLIS: u32 = 4_000;
/// A seed is heard as it nears the bowl, and not as it leaves the hand.
const LAG_SECONDS: f64 = 0.04;

#[derive(Clone, Copy)]
pub struct Audio {
    context: StoredValue<Option<AudioContext>, LocalStorage>,
    /// Notes played before any gesture would pile up, and all sound at the first.
    allowed: StoredValue<bool>,
    sleep: Timer,
}

impl Default for Audio {
    fn default() -> Audio {
        Audio {
            context: StoredValue::new_local(None),
            allowed: StoredValue::new(false),
            sleep: Timer::default(),
        }
    }
}

impl Audio {
    /// Opening the audio device is slow, so it is best done before the first tap.
    pub fn prepare(self) {
        if self.context.read_value().is_none() {
            mix_with_other_audio();
            self.context
                .set_value(AudioContext::new().ok().inspect(|context| _ = context.suspend()));
        }
    }

    /// The first call must come in a gesture.
    pub fn wake(self) {
        self.prepare();
        self.allowed.set_value(true);
        if let Some(context) = self.context.get_value() {
            if context.state() != AudioContextState::Running {
                _ = context.resume();
            }
            self.sleep.set(IDLE_MILLIS, move || _ = context.suspend());
        }
    }

    pub fn play(self, sound: Sound) {
        let (true, Some(context)) = (self.allowed.get_value(), self.context.get_value()) else {
            return;
        };
        self.wake();
        _ = start(&context, &sound.samples((js_sys::Math::random() * 1e6) as u32));
    }
}

fn start(context: &AudioContext, samples: &[f32]) -> Result<(), JsValue> {
    let buffer = context.create_buffer(1, samples.len() as u32, SAMPLE_RATE)?;
    buffer.copy_to_channel(samples, 0)?;
    let source = context.create_buffer_source()?;
    source.set_buffer(Some(&buffer));
    source.connect_with_audio_node(&context.destination())?;
    source.start_with_when(context.current_time() + LAG_SECONDS)
}

/// A desktop's browser may have the function too, with no motor behind it.
pub fn can_vibrate() -> bool {
    let navigator = window().navigator();
    navigator.max_touch_points() > 0
        && js_sys::Reflect::has(&navigator, &"vibrate".into()).unwrap_or(false)
}

/// A browser refuses until the page has been touched.
pub fn vibrate(sound: Sound) {
    let navigator = window().navigator();
    let is_allowed = js_sys::Reflect::get(&navigator, &"userActivation".into())
        .and_then(|it| js_sys::Reflect::get(&it, &"hasBeenActive".into()));
    if can_vibrate() && is_allowed.is_ok_and(|it| it.is_truthy()) {
        navigator.vibrate_with_pattern(&js_sys::Array::from_iter(
            sound.buzz().iter().map(|&it| JsValue::from(it)),
        ));
    }
}

/// Asks Safari not to stop the player's music.
fn mix_with_other_audio() {
    let options = js_sys::Reflect::get(&window(), &"navigator".into())
        .and_then(|navigator| js_sys::Reflect::get(&navigator, &"audioSession".into()));
    if let Some(options) = options.ok().filter(JsValue::is_object) {
        _ = js_sys::Reflect::set(&options, &"type".into(), &"ambient".into());
    }
}
