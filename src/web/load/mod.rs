//! What keeps work and memory within bounds.

pub mod budget;
pub mod memo;
pub mod pool;
