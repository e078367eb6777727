fn main() {
    one_coin::bundles::lesson(("parity", one_coin::parity::activities));
}
