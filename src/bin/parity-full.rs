fn main() {
    one_coin::bundles::full_lesson(("parity", one_coin::parity::activities));
}
