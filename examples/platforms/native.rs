//! Prints the corpus's hashes.

fn main() {
    print!("{}", blunderdark_platforms::hashes());
}
