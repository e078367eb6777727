fn main() {
    one_coin::bundles::full_lesson(("moves", one_coin::moves::activities));
}
