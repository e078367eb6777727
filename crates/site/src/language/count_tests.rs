//! A plural after a count must have a singular too, or the page will one day say "1 points".

use regex_lite::Regex;

use super::tests::{content, english};

/// What a plural noun or verb looks like.
const PLURALS: [(&str, &str); 3] = [
    ("en", r"[a-z]{2,}[a-rt-z]s|[01]s|are|were|have"),
    ("es", r"[a-zé-ú]{3,}s"),
    ("de", r"[A-ZÄÖÜ][a-zäöüß]+(?:e|en|s)|sind|haben"),
];

/// Placeholders that name or number a thing, or hold a decimal or a limit.
const NO_COUNTS: &str = "cause coin disk from limit line max mean name number place rank side square title";

/// Counts that the rules keep above 1, each with the beginnings of its labels' keys.
const NEVER_ONE: &[(&str, &str)] = &[
    ("answer", "average.problem.fit average.problem.surprise"),
    ("bits", "parity-vote-quiz parity.noise.cost"),
    ("boards", "coins.any coins.plan"),
    (
        "buzzes",
        "average.figure moves-floor moves-pause moves-quiz-counting moves.ask moves.build.beaten moves.hint.multiply moves.rack.key",
    ),
    ("columns", "coins.hint coins.prompt parity.grid"),
    ("cost", "average.huffman"),
    ("count", "average.fit.too-few average.tree coins.many-heads moves-doubling-quiz moves-floor moves-quiz-counting"),
    ("count", "moves.build.beaten moves.doubling moves.queen moves.rack.enough moves.receive.over"),
    (
        "count",
        "parity.expect parity.link.several-erased parity.noise.many parity.raid.expect parity.slip.check-in-message",
    ),
    ("digits", "parity.census parity.number"),
    ("ends", "moves.starts"),
    ("expected", "parity.link"),
    ("fewer", "moves.solution.buzzes-needed"),
    ("first", "average.huffman.misstep"),
    ("flips", "parity-bit-quiz"),
    ("given", "average.slip.too-many average.slip.counted-patterns moves.slip.gave-patterns"),
    ("length", "average.entropy.gap average.problem.spare moves-average-quiz teach.assign.too-long"),
    ("lengths", "average.problem.tree"),
    ("misses", "average.guess"),
    ("most", "moves-queen"),
    ("moves", "average.problem average.slip moves-floor"),
    ("needed", "moves.solution.buzzes-needed"),
    ("ones", "coins.slip.added coins.slip.or"),
    ("own", "moves-pieces"),
    ("pairs", "moves.starts"),
    ("patterns", "average.fit.too-many average.problem moves-quiz-counting"),
    ("pupils", "class.list.too-long"),
    ("rounds", "average.guess.ahead average.guess.behind average.guess.level"),
    ("rows", "parity.grid"),
    ("squares", "coin-board coins.any.leaves coins.link.not-a-power kit.coins moves-pairs"),
    ("steps", "assignment.limits"),
    ("size", "class.list.too-long"),
    ("sum", "coins.slip.added"),
    ("things", "average.figure moves."),
    ("too_few", "moves.solution.buzzes-needed"),
    ("total", "average.problem moves-pieces moves-queen parity.census"),
    ("tried", "coins.plan"),
    ("wasted", "moves-pieces"),
    ("ways", "average.stream"),
];

/// Labels in which the word that looks plural isn't counted.
const NOT_COUNTED: &str = "average.repair.same average.slip.cut-evenly average.slip.fixed-length \
    average.slip.forgot-weights average.slip.one-branch coins-quiz-four.flip.hint-2 coins.slip.counts moves.build.so-far";

fn is_excused(key: &str, name: &str) -> bool {
    NO_COUNTS.split(' ').any(|known| known == name)
        || NOT_COUNTED.split(' ').any(|known| known == key)
        || NEVER_ONE.iter().any(|(known, keys)| *known == name && keys.split(' ').any(|start| key.starts_with(start)))
}

/// Finds a placeholder that has a plural as one of its next two words.
fn counted(plural: &str) -> Regex {
    Regex::new(&format!(r"\{{(\w+)\}}\**(?: [^ .,:;?!{{]+)? (?:{plural})(?:$|[ .,:;?!…*])")).unwrap()
}

fn lacking_forms<'a>(counted: &Regex, text: &'a str) -> Vec<&'a str> {
    let names = counted.captures_iter(text).map(|found| found.get(1).unwrap().as_str());
    names.filter(|name| !text.contains(&format!("{{{name}|"))).collect()
}

#[test]
fn every_counted_noun_has_its_singular() {
    let mut faults = Vec::new();
    for (tag, plural) in PLURALS {
        let language = if tag == "en" { english() } else { english().translated(&content().join(tag)).unwrap() };
        let counted = counted(plural);
        for label in &language.labels {
            if lacking_forms(&counted, &label.text).into_iter().any(|name| !is_excused(&label.key, name)) {
                faults.push(format!("{tag} {}: {}", label.key, label.text));
            }
        }
    }
    assert!(faults.is_empty(), "give these their forms, as in {{count|one=point|points}}: {faults:#?}");
}

#[test]
fn a_missing_singular_is_found_in_each_language() {
    let [english, spanish, german] = PLURALS.map(|(_, plural)| counted(plural));
    assert_eq!(lacking_forms(&english, "**{earned} of {possible}** points. It has {ones} 1s."), ["possible", "ones"]);
    assert_eq!(lacking_forms(&spanish, "Tienes {earned} de {possible} puntos."), ["possible"]);
    assert_eq!(lacking_forms(&german, "{earned} von {possible} erreichten Punkten"), ["possible"]);
    assert_eq!(lacking_forms(&english, "{count} legal {count|1=move|moves}"), [""; 0]);
}
