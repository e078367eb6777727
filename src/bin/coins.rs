fn main() {
    one_coin::bundles::lesson(("coins", one_coin::coins::activities));
}
