//! Secrets, the public identities that come from them, and the stamps that they make.

use std::fmt;

use hmac::{Hmac, KeyInit, Mac};
use sha2::{Digest, Sha256};

use crate::game::Rules;
use crate::link::{Cause, FieldError, Fields, Key};

/// 128 bits, written as 32 hexadecimal digits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Token(u128);

impl Token {
    /// Reads a token that must be there. An error leaves out the value, which may be a secret.
    pub fn require(fields: &mut Fields, key: Key) -> Option<Self> {
        let token = fields.get(key, Self::parse);
        if token.is_none() {
            fields.errors.retain(|error| error.key != key);
            fields.errors.push(FieldError { key, value: String::new(), cause: Cause::CutShort });
        }
        token
    }

    pub fn hex(self) -> String {
        format!("{:032x}", self.0)
    }

    fn parse(text: &str) -> Result<Self, Cause> {
        let is_hex = text.len() == 32 && text.bytes().all(|byte| byte.is_ascii_hexdigit());
        u128::from_str_radix(text, 16).ok().filter(|_| is_hex).map(Self).ok_or(Cause::CutShort)
    }

    fn from_digest(digest: &[u8]) -> Self {
        Self(u128::from_be_bytes(*digest.first_chunk().expect("SHA-256 gives 32 bytes")))
    }
}

/// The public name of a seat or of a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Identity(pub Token);

impl Identity {
    /// The room where strangers who want these rules meet. No secret has this identity.
    pub fn of_rules(rules: Rules) -> Self {
        let rules = rules.fingerprint();
        Self(Token::from_digest(&Sha256::new_with_prefix("rules").chain_update(rules).finalize()))
    }
}

/// Proof that the holder of a secret was in a position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stamp(pub Token);

/// A player's random key. Only that player's own address holds it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Secret(pub Token);

impl Secret {
    pub fn random() -> Self {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes).expect("the operating system gives random numbers");
        Self(Token(u128::from_be_bytes(bytes)))
    }

    fn bytes(self) -> [u8; 16] {
        self.0.0.to_be_bytes()
    }

    pub fn identity(self) -> Identity {
        let digest = Sha256::new_with_prefix("seat").chain_update(self.bytes()).finalize();
        Identity(Token::from_digest(&digest))
    }

    /// Stamps a game's query, for a room and its players X and O.
    pub fn stamp(self, parties: [Identity; 3], query: &str) -> Stamp {
        let mut mac = Hmac::<Sha256>::new_from_slice(&self.bytes()).expect("HMAC takes any key");
        for party in parties {
            mac.update(&party.0.0.to_be_bytes());
        }
        mac.update(query.as_bytes());
        Stamp(Token::from_digest(&mac.finalize().into_bytes()))
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret(..)")
    }
}
