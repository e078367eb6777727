//! Any link opens its activity, and the activity's own link then opens with no alert.
#![no_main]

use one_coin::activity::Setup;
use one_coin::bundles::pages;
use one_coin::link::Preset;

libfuzzer_sys::fuzz_target!(|query: &str| {
    let value = |name: &str| query.split('&').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='));
    let mut specs = pages().into_iter().flat_map(|page| page.1());
    let Some(spec) = specs.find(|spec| Some(spec.id) == value("activity")) else { return };
    let names = spec.params.iter().chain(&["seed"]);
    let preset = Preset(names.filter_map(|&name| Some((name, value(name)?.into()))).collect());
    let activity = (spec.start)(&mut Setup::new(preset, 0), None, Default::default());

    let mut again = Setup::new(activity.preset(), 0);
    (spec.start)(&mut again, None, Default::default());
    assert_eq!(again.alerts, []);
});
