id: rust-drop-order
language: rust
code: |
  struct Noisy(&'static str);
  impl Drop for Noisy {
      fn drop(&mut self) { print!("{} ", self.0); }
  }
  fn main() {
      let _first = Noisy("first");
      let _ = Noisy("second");
      let _third = Noisy("third");
  }
---
id: rust-iterators
language: rust
code: |
  fn main() {
      let squares: Vec<u32> = (1..10).filter(|n| n % 3 != 0).map(|n| n * n).collect();
      println!("{:?} {}", squares, squares.iter().sum::<u32>());
  }
