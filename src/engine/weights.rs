//! What shapes are worth. `cargo bench --bench tune` fits these to the engine's own games.
//!
//! A cell has a shape in each of four directions, and so six pairs of them. Its worth is the sum of
//! its pairs' weights, which lets two shapes that cross count for more than the two apart. In each
//! table, row and column run through [`Shape::ALL`](super::shape::Shape::ALL), short of the five.

pub const SHAPES: usize = 12;
pub type Pairs = [&'static [i16]; SHAPES];

/// What having the move is worth. 800 points multiply the odds of winning by *e*.
pub const TEMPO: i32 = 83;

/// For the evaluation: a cell of the side to move.
#[rustfmt::skip]
pub const MOVER: Pairs = [
    &[   0],
    &[   2,  18],
    &[  12,  13,  11],
    &[   8,  -2,  16,  12],
    &[  18,  11,  16,  13,  37],
    &[  34,  25,  23,  30,  57,  50],
    &[  31,  15,  14,  43,  59,  70,  75],
    &[  25,  26,  42,  43,  66,  95,  93,  95],
    &[  81,  63,  90,  72, 138, 145, 147, 139, 180],
    &[  90,  44,  77, 105, 104, 137, 183, 168, -53,   8],
    &[  86, 106, 155, 176, 390, 444, 429, 486, 735, 299,   0],
    &[   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0],
];

/// For the evaluation, and subtracted from it: a cell of the other side.
#[rustfmt::skip]
pub const WAITER: Pairs = [
    &[   0],
    &[   1,  18],
    &[  12,  13,  11],
    &[   8,   5,  14,  13],
    &[  14,  14,  12,  13,  30],
    &[  27,  12,  20,  25,  46,  37],
    &[  25,   5,  19,  30,  42,  72,  64],
    &[  23,  29,  35,  45,  63,  87,  79,  81],
    &[  68,  41,  76,  80, 129, 145, 141, 126, 230],
    &[  51, -11,  77,  99, 115, 161, 184, 153,  62,  50],
    &[  95, 103, 138, 173, 317, 345, 306, 292,1009, 762, 690],
    &[ 315, 181, 284, 423, 529, 571, 509, 478, 162, -82,-276, 217],
];

/// For ordering moves: the shapes that a move makes.
#[rustfmt::skip]
pub const ATTACK: Pairs = [
    &[   0],
    &[ -12, -11],
    &[ -13,  -5, -16],
    &[  -2,   2,  -4,   7],
    &[   5,  10,  11,  23,  31],
    &[  12,  14,  30,  28,  45,  55],
    &[  27,  33,  55,  43,  58,  62,  63],
    &[  16,  23,  38,  38,  57,  61,  70,  60],
    &[  37,  38,  79,  71, 105, 124, 108,  88, 241],
    &[  65,  70, 122,  91, 120, 124, 104,  93, 184, 168],
    &[  59,  51,  95,  77, 101, 110,  96, 116, 406, 351,   0],
    &[   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0],
];

/// For ordering moves: the shapes that a move denies the other side.
#[rustfmt::skip]
pub const DEFENCE: Pairs = [
    &[   0],
    &[  -3,  -3],
    &[  -2,   5,  -6],
    &[   1,   1,  -4,  -6],
    &[   9,   7,   4,   0,   2],
    &[  16,   7,   9,   6,  16,  15],
    &[  25,  22,  17,  18,  20,  21,  23],
    &[  15,  19,  23,  18,  28,  36,  40,  44],
    &[  34,  28,  47,  46,  50,  66,  70,  72, 121],
    &[  48,  40,  86,  76,  87,  91,  94,  90,  92,  70],
    &[  39,  34,  80,  80, 102, 114, 107, 100, 190, 150, 139],
    &[ 104,  80, 156, 153, 175, 182, 162, 141, 121,  67,  42,  -8],
];
