//! Tests that need a browser or the HTML checker. `.ci/run` gives a few of them a second try.

mod accessibility;
mod boards;
mod calm;
mod engines;
mod live;
mod live_offers;
mod live_touch;
mod live_windows;
mod old;
mod phones;
mod playing;
mod prefetch;
mod puzzles;
mod review;
mod sharing;
mod taps;
mod translated_layout;
