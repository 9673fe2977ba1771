//! Compiles the English in `locales/en`.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    blunderdark_fluent::build()
}
