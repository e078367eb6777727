fn main() {
    one_coin::bundles::full_lesson(("coins", one_coin::coins::activities));
}
