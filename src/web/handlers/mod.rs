//! The functions that answer requests. Each decodes, decides and renders.

pub mod editor;
pub mod files;
pub mod forms;
pub mod game;
pub mod help;
pub mod live;
pub mod puzzles;
pub mod wait;
