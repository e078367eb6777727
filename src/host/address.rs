//! The page's address.

use wasm_bindgen::prelude::*;
use web_sys::UrlSearchParams;

use super::{IS_BROWSER, dom};

/// The value of one of the query's parameters.
pub fn param(name: &str) -> Option<String> {
    UrlSearchParams::new_with_str(&dom::window().location().search().ok()?).ok()?.get(name)
}

/// The address of this page, with no query or fragment. It is empty while prerendering.
pub fn page() -> String {
    let address = if IS_BROWSER { dom::window().location().href().unwrap_or_default() } else { String::new() };
    address.split(['?', '#']).next().unwrap_or_default().into()
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = history, js_name = replaceState)]
    fn replace_state(state: JsValue, title: &str, address: &str) -> Result<(), JsValue>;
}

/// Changes the address with no new entry in the history. A sandbox may refuse, and the page works all the same.
pub fn replace(address: &str) {
    let state = js_sys::Reflect::get(&dom::window(), &"history".into());
    let state = state.and_then(|history| js_sys::Reflect::get(&history, &"state".into()));
    replace_state(state.unwrap_or_default(), "", address).ok();
}

/// From its `#` on.
pub fn fragment() -> String {
    dom::window().location().hash().unwrap_or_default()
}

/// Opens this page with another query.
pub fn open(query: &str) {
    dom::window().location().set_href(&(page() + query)).ok();
}

/// Drops the parameters `names` from the query and adds `params`, with no new entry in the history.
pub fn replace_params(names: &[&str], params: &[(&str, String)]) {
    let location = dom::window().location();
    let Ok(query) = UrlSearchParams::new_with_str(&location.search().unwrap_or_default()) else { return };
    names.iter().for_each(|name| query.delete(name));
    params.iter().for_each(|(name, value)| query.append(name, value));
    replace(&format!("?{}{}", String::from(query.to_string()), location.hash().unwrap_or_default()));
}
