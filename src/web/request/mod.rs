//! What is read from a request: its query, its body and its headers.

pub mod address;
pub mod body;
pub mod client;
pub mod extract;
pub mod upload;
