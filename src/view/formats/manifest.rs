//! What a phone needs to put the site on its home screen. An offline mode would need a script.

use serde_json::json;

use crate::language::Language;
use crate::link::{Href, Route};
use crate::text::Words;
use crate::view::Site;
use crate::view::markup::json_line;
use crate::view::pictures::{ICON_SIZES, PAGE};

/// `path` is the front page's path from outside, such as `/games/ttt/`.
pub fn manifest(site: &Site, path: &str, language: Option<Language>) -> String {
    let (t, colour) = (Words::of(language), PAGE.to_string());
    let icons = ICON_SIZES.map(|size| {
        let (src, sizes) = (format!("icon-{size}.png"), format!("{size}x{size}"));
        json!({"src": src, "sizes": sizes, "type": "image/png", "purpose": "any maskable"})
    });
    json_line(&json!({
        // With no `id`, each language would install as another app. A browser resolves the `id`
        // against the origin, so it can't be relative to this file as the other addresses are.
        "id": path,
        "name": site.name(t),
        "description": &*t.site_description(),
        "lang": t.language().code(),
        "start_url": Href::to(Route::Game).in_language(language).to_string(),
        // The game lives in its address and its history, so ask for the browser's Back button.
        "display": "minimal-ui",
        "background_color": colour,
        "theme_color": colour,
        "icons": icons,
    }))
}
