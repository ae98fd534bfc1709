//! Tests of the real binary over HTTP, a module for each feature.

#![expect(clippy::unwrap_used, reason = "a test that can't go on should fail")]

mod support;

mod accessibility;
mod bad_input;
mod browser;
mod calm;
mod calm_browser;
mod computer;
mod damaged;
mod exact;
mod formats;
mod hints;
mod hosting;
mod import;
mod install;
mod languages;
mod lessons;
mod links;
mod live;
mod live_browser;
mod live_guards;
mod live_notices;
mod live_partings;
mod live_touch;
mod live_windows;
mod matches;
mod old_browsers;
mod online;
mod other_browsers;
mod overload;
mod phones;
mod platforms;
mod prefetch;
mod properties;
mod proxy;
mod proxy_limits;
mod puzzle_set;
mod puzzles;
mod puzzles_browser;
mod resigning;
mod review;
mod review_browser;
mod rules;
mod setup;
mod sharing;
mod sharing_browser;
mod snapshots;
mod translated_layout;
mod variant_players;
mod variants;
mod walks;
