//! From a query to a link. A bad value becomes an error, and the link is then the nearest good one.

pub mod cut;
pub mod draft;
pub mod fields;
pub mod link;
pub mod path;
mod position;
mod variant;
pub mod visit;
