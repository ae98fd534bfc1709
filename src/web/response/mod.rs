//! What an answer is made of, and how it is sent.

pub mod encode;
pub mod error_page;
pub mod reply;
