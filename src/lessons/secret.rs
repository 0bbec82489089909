//! What an exam's codes are useless without.

use std::fmt;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::platform::{Platform, digest};
use crate::{Error, Result, text};

/// In a lesson's folder.
pub const SECRET_FILE: &str = "teacher/secret.json";
const FORMAT: u32 = 1;

/// A long random number from which, with the seed, an exam's numbers are drawn.
#[derive(Clone, Deserialize, Serialize, PartialEq, Eq)]
pub struct Secret {
    format: u32,
    secret: String,
}

impl Secret {
    /// The bytes must come from a source of randomness that is fit for keys.
    pub fn from_random(bytes: [u8; 32]) -> Self {
        Self { format: FORMAT, secret: digest(&bytes) }
    }

    /// Reads a lesson's `teacher/secret.json`, given that file, its folder or the lesson's.
    pub fn open_on(platform: &Platform, path: &Path) -> Result<Self> {
        let inside = [path.join(SECRET_FILE), path.join("secret.json")];
        let path = inside.iter().find(|file| platform.store.is_file(file)).map_or(path, |file| file);
        let file = path.display().to_string();
        let text = text::decode(&platform.store.read_at_most(path, text::MAX_SOURCE_BYTES)?, &file)?;
        match serde_json::from_str::<Self>(&text) {
            Ok(secret) if secret.format == FORMAT => Ok(secret),
            Ok(Self { format, .. }) => Err(Error::input("error-format", &[("found", &format), ("known", &FORMAT)])),
            Err(_) => Err(Error::input("error-not-a-secret", &[])),
        }
        .map_err(|error| error.at(&file, None))
    }

    pub(super) fn bytes(secret: Option<&Self>) -> &[u8] {
        secret.map_or(&[], |secret| secret.secret.as_bytes())
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Secret")
    }
}
