//! What the searches of all kinds of game share.

mod bitboard;
mod budget;
mod dice;
mod table;
mod value;
mod worth;

pub use bitboard::{Bitboard, Square, ones};
pub use budget::{Budget, OutOfNodes};
pub use dice::{Dice, scramble};
pub use table::{DEPTH_STEP, Table};
pub use value::{DECISIVE, Value, WIN, Window};
pub use worth::{Judged, Worth};
