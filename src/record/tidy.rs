//! Undoes what keyboards, editors and web pages do to plain text.

/// How far the full-width forms of East Asian keyboards lie above their ASCII twins.
const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;

/// The text with plain spaces, line ends, quotes, dashes, letters and digits.
///
/// Unicode's own normalisation (NFKC) goes too far for this: it would turn the numbered moves
/// `h1②i9` into `h12i9`, which is another game.
pub fn tidy(text: &str) -> String {
    // If the text has ASCII brackets, keep full-width ones: as ASCII they would end an SGF comment.
    let has_brackets = text.contains('[');
    let mut tidied = String::with_capacity(text.len());
    for character in text.replace("\r\n", "\n").chars() {
        match character {
            // These are invisible: the byte-order mark, zero-width spaces and direction marks.
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' => {}
            '\r' | '\n' | '\u{85}' | '\u{2028}' | '\u{2029}' => tidied.push('\n'),
            '“' | '”' | '„' => tidied.push('"'),
            '‘' | '’' => tidied.push('\''),
            '‐' | '‑' | '–' | '−' => tidied.push('-'),
            '—' => tidied.push_str("--"),
            '、' => tidied.push(','),
            '。' => tidied.push('.'),
            '［' | '＼' | '］' if has_brackets => tidied.push(character),
            '！'..='～' => {
                tidied.extend(char::from_u32(u32::from(character) - FULL_WIDTH_OFFSET));
            }
            // The digits of Arabic and of Persian each start at a multiple of 16.
            '\u{660}'..='\u{669}' | '\u{6f0}'..='\u{6f9}' => {
                tidied.extend(char::from_digit(u32::from(character) % 16, 10));
            }
            _ if character.is_whitespace() => tidied.push(' '),
            _ => tidied.push(character),
        }
    }
    tidied
}
