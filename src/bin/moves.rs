fn main() {
    one_coin::bundles::lesson(("moves", one_coin::moves::activities));
}
