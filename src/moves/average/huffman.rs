//! Builds a code tree by hand, two groups at a time, and compares it with the best.

use one_coin_core::moves::average::GAMES;
use one_coin_core::moves::prefix::Tree;

use super::wording::names::{leaf, opening};
use crate::prelude::*;
use crate::widgets::code_tree::code_tree;

pub fn spec() -> Spec {
    Spec::new("moves-huffman", Huffman::start).points(1)
}

#[derive(Clone)]
enum Action {
    Pick(usize),
    Undo,
    Restart,
    Compare,
}

#[derive(Default, Serialize, Deserialize)]
struct Saved {
    joins: Vec<[usize; 2]>,
    picked: Option<usize>,
    shows_best: bool,
}

struct Huffman {
    tree: Tree,
    picked: Option<usize>,
    shows_best: bool,
    mark: Mark,
}

fn loose_leaves() -> Tree {
    Tree::new(&GAMES).unwrap_or_else(|| unreachable!())
}

fn leaves_under(tree: &Tree, node: usize) -> Vec<usize> {
    match tree.nodes()[node].children {
        Some([short, long]) => [leaves_under(tree, short), leaves_under(tree, long)].concat(),
        None => vec![node],
    }
}

fn group_name(tree: &Tree, node: usize) -> Text {
    let moves = Text::list(leaves_under(tree, node).into_iter().map(opening));
    t!("average.huffman.group", moves, games = tree.nodes()[node].weight)
}

fn drawing(tree: &Tree, node: usize, name: Text) -> Html {
    let codes = tree.codes();
    let row = |index: usize| leaf(codes[index], opening(index), t!("average.games", games = GAMES[index]));
    code_tree(name, leaves_under(tree, node).into_iter().map(row).collect())
}

impl Huffman {
    fn start(_: &mut Setup, saved: Option<Saved>) -> Self {
        let (mut tree, Saved { joins, picked, shows_best }) = (loose_leaves(), saved.unwrap_or_default());
        for [first, second] in joins {
            if tree.join(first, second).is_err() {
                break;
            }
        }
        Self { picked: picked.filter(|node| tree.roots().contains(node)), tree, shows_best, mark: Mark::Open }
    }

    fn pick(&mut self, node: usize, effects: &mut Effects<Action>) {
        match self.picked.take() {
            None => self.picked = Some(node),
            Some(first) => {
                if let Ok(fork) = self.tree.join(first.min(node), first.max(node)) {
                    effects.announce(t!("average.huffman.joined", group = group_name(&self.tree, fork)));
                    effects.focus(&format!("[data-node='{fork}']"));
                    if self.tree.root().is_some() {
                        let is_best = self.tree.cost() == self.tree.best_cost();
                        effects.record(if is_best { Entry::Won(1) } else { Entry::Missed("joined-heavier-pair") });
                    }
                }
            }
        }
    }

    /// The first join that was not of the two lightest groups.
    fn first_misstep(&self) -> Option<Text> {
        let mut replay = loose_leaves();
        self.tree.nodes().iter().filter_map(|node| node.children).zip(1_u32..).find_map(|(pair, step)| {
            let [first, second] = pair.map(|node| replay.nodes()[node].weight);
            let is_lightest = replay.is_lightest_pair(pair);
            replay.join(pair[0], pair[1]).ok()?;
            (!is_lightest).then(|| t!("average.huffman.misstep", step, first, second))
        })
    }

    fn standing(&self) -> (Tone, Text) {
        let (cost, best) = (self.tree.cost(), self.tree.best_cost());
        match (self.tree.root(), self.picked) {
            (Some(_), _) if cost == best => (Tone::Good, t!("average.huffman.best", cost)),
            (Some(_), _) => {
                (Tone::Bad, t!("average.huffman.beaten", cost, best).then(self.first_misstep().unwrap_or_default()))
            }
            (None, Some(node)) => (Tone::Plain, t!("average.huffman.picked", group = group_name(&self.tree, node))),
            (None, None) => (Tone::Plain, t!("average.huffman.so-far", cost, groups = self.tree.roots().len())),
        }
    }

    fn group(&self, node: usize, send: &Sender<Action>) -> Html {
        let name = group_name(&self.tree, node);
        let onclick = on_press(&name, send.just(Action::Pick(node)));
        html! {
            <div key={node} class="group">
                <button type="button" class="button" data-node={node.to_string()} aria-pressed={aria(self.picked == Some(node))}
                    aria-disabled={self.tree.root().map(|_| "true")} aria-label={name.clone()} {onclick}>
                    { self.tree.nodes()[node].weight }
                </button>
                { drawing(&self.tree, node, name) }
            </div>
        }
    }
}

impl Activity for Huffman {
    type Action = Action;
    type Saved = Saved;

    fn reduce(&mut self, action: Action, effects: &mut Effects<Action>) {
        match action {
            Action::Pick(_) if self.tree.root().is_some() => {}
            Action::Pick(node) => self.pick(node, effects),
            Action::Undo => {
                self.tree.undo();
                self.picked = None;
            }
            Action::Restart => *self = Self { tree: loose_leaves(), picked: None, shows_best: false, ..*self },
            Action::Compare => {
                self.shows_best = true;
                effects.record(Entry::Forfeited(1));
                return effects.focus(".best-tree");
            }
        }
        effects.announce(self.standing().1);
    }

    fn view(&self, send: &Sender<Action>) -> Html {
        let (tone, standing) = self.standing();
        let has_joins = self.tree.cost() > 0;
        let best = Tree::huffman(&GAMES).filter(|_| self.shows_best);
        html! {
            <div class="pair">
                <div class="forest">{ for self.tree.roots().iter().map(|&node| self.group(node, send)) }</div>
                <div class="stack">
                    { on_screen_if(tone == Tone::Plain, note(tone, standing)) }
                    <div class="controls">
                        { button_if(has_joins, t!("average.undo"), send.just(Action::Undo)) }
                        { button_if(has_joins, t!("average.restart"), send.just(Action::Restart)) }
                        if tone == Tone::Bad && !self.shows_best {
                            <div class="last-resort">{ button(t!("average.huffman.compare"), send.just(Action::Compare)) }</div>
                        }
                    </div>
                    if self.mark == Mark::Revealed {
                        <p class="aside">{ t!("question.was-shown") }</p>
                    } else if tone == Tone::Bad && self.mark != Mark::Correct {
                        <p class="aside on-screen">{ t!("average.huffman.price") }</p>
                    }
                    if let Some(best) = best {
                        <p class="best-tree aside" tabindex="-1">{ t!("average.huffman.best-tree", cost = best.cost()) }</p>
                        { drawing(&best, best.nodes().len() - 1, t!("average.tree.best")) }
                    }
                </div>
            </div>
        }
    }

    fn saved(&self) -> Saved {
        let joins = self.tree.nodes().iter().filter_map(|node| node.children).collect();
        Saved { joins, picked: self.picked, shows_best: self.shows_best }
    }

    fn follow(&mut self, common: &Common, _: &mut Effects<Action>) {
        self.mark = common.record.mark(1);
    }
}
