//! Sound and vibration. Where a browser lacks or refuses one, nothing happens.

use std::cell::OnceCell;

use wasm_bindgen::JsValue;
use web_sys::AudioContext;

use super::dom::window;

const PITCH_HERTZ: f32 = 520.0;
const VOLUME: f32 = 0.2;
/// A tone that starts or stops at once clicks.
const FADE_SECONDS: f64 = 0.008;

thread_local! {
    static AUDIO: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

/// Plays a tone, and says whether it could. The first call must follow a click or a key press.
pub fn sound(milliseconds: u32) -> bool {
    AUDIO.with(|audio| {
        let audio = audio.get_or_init(new_audio);
        audio.as_ref().is_some_and(|audio| tone(audio, f64::from(milliseconds) / 1000.0).is_ok())
    })
}

fn new_audio() -> Option<AudioContext> {
    // An iPhone's silent switch mutes any other kind of sound.
    let session = js_sys::Reflect::get(&window().navigator(), &"audioSession".into()).ok()?;
    let _ = js_sys::Reflect::set(&session, &"type".into(), &"playback".into());
    AudioContext::new().ok()
}

fn tone(audio: &AudioContext, seconds: f64) -> Result<(), JsValue> {
    let _ = audio.resume();
    let (oscillator, gain, now) = (audio.create_oscillator()?, audio.create_gain()?, audio.current_time());
    oscillator.frequency().set_value(PITCH_HERTZ);
    gain.gain().set_value(0.0);
    gain.gain().set_target_at_time(VOLUME, now, FADE_SECONDS)?;
    gain.gain().set_target_at_time(0.0, now + seconds, FADE_SECONDS)?;
    oscillator.connect_with_audio_node(&gain)?.connect_with_audio_node(&audio.destination())?;
    oscillator.start()?;
    oscillator.stop_with_when(now + seconds + 8.0 * FADE_SECONDS)
}

/// Vibrates, and says whether the browser took the request. It may do so without having a motor.
pub fn vibrate(milliseconds: u32) -> bool {
    let navigator = window().navigator();
    js_sys::Reflect::has(&navigator, &"vibrate".into()).unwrap_or(false)
        && navigator.vibrate_with_duration(milliseconds)
}
