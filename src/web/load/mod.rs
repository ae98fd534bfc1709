//! Bounds on work and memory.

mod allowance;
mod memo;
mod pool;
mod queue;
mod visitor;

pub use allowance::Allowance;
pub use memo::Memo;
pub use pool::Pool;
pub use visitor::Visitor;
