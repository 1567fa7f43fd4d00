//! Quiet sounds, made on the spot from sine waves.

use leptos::prelude::*;
use oware_play::board::Sound;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState};

use super::timer::Timer;

/// A running context keeps the audio hardware busy, so it sleeps between moves.
const IDLE_MILLIS: u32 = 4_000;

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
        let (pitches, seconds): (&[f32], f64) = match sound {
            // A fuller bowl rings higher.
            Sound::Seed(among) => (&[520.0 + 22.0 * f32::from(among.min(14))], 0.06),
            Sound::Capture => (&[587.0, 880.0], 0.22),
            Sound::Win => (&[440.0, 554.0, 659.0, 880.0], 0.5),
            _ => (&[440.0, 330.0], 0.5),
        };
        for (index, &pitch) in pitches.iter().enumerate() {
            _ = strike(&context, pitch, 0.04 + index as f64 * seconds / 4.0, seconds);
        }
    }
}

/// A note with a hard start and a quick decay, like a wooden bar.
fn strike(context: &AudioContext, pitch: f32, delay: f64, seconds: f64) -> Result<(), JsValue> {
    let start = context.current_time() + delay;
    let (tone, volume) = (context.create_oscillator()?, context.create_gain()?);
    tone.frequency().set_value(pitch);
    volume.gain().set_value_at_time(0.07, start)?;
    volume.gain().exponential_ramp_to_value_at_time(0.0005, start + seconds)?;
    tone.connect_with_audio_node(&volume)?.connect_with_audio_node(&context.destination())?;
    tone.start_with_when(start)?;
    tone.stop_with_when(start + seconds)
}

/// Asks Safari not to stop the player's music.
fn mix_with_other_audio() {
    let options = js_sys::Reflect::get(&window(), &"navigator".into())
        .and_then(|navigator| js_sys::Reflect::get(&navigator, &"audioSession".into()));
    if let Some(options) = options.ok().filter(JsValue::is_object) {
        _ = js_sys::Reflect::set(&options, &"type".into(), &"ambient".into());
    }
}
