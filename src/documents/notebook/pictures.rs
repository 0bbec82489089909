//! A notebook's pictures as data URLs, so that the page needs no other file. A browser runs no script in an `<img>`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use base64::prelude::{BASE64_STANDARD, Engine};
use percent_encoding::percent_decode_str;

use super::format::{Bundle, joined};
use crate::documents::address::{PICTURE_TYPES, SVG, data_url};
use crate::documents::text;

/// The best picture in a bundle, with its media type.
pub fn from_bundle(bundle: &Bundle) -> Option<(&'static str, String)> {
    PICTURE_TYPES.into_iter().find_map(|(_, media_type)| {
        let stored = joined(bundle.get(media_type)?);
        // SVG is stored as text in an output, and in base 64 in an attachment.
        let decoded = BASE64_STANDARD.decode(stored.split_whitespace().collect::<String>()).ok();
        Some((media_type, data_url(media_type, &decoded.or((media_type == SVG).then(|| stored.into_bytes()))?)))
    })
}

/// Where one cell's pictures may come from.
#[derive(Clone, Default)]
pub struct Pictures {
    pub attachments: BTreeMap<String, Bundle>,
    pub folder: Option<PathBuf>,
}

impl Pictures {
    /// `None` for a picture on the network, outside the notebook's folder, or not there at all.
    pub fn embed(&self, address: &str) -> Option<String> {
        if address.starts_with("data:image/") {
            return Some(address.to_owned());
        }
        let name = percent_decode_str(address).decode_utf8().ok()?;
        if let Some(attachment) = name.strip_prefix("attachment:") {
            return from_bundle(self.attachments.get(attachment)?).map(|(_, url)| url);
        }
        let folder = self.folder.as_ref()?.canonicalize().ok()?;
        let path = folder
            .join(Path::new(name.as_ref()))
            .canonicalize()
            .ok()
            .filter(|path| path.starts_with(&folder) && path.is_file())?;
        let (_, media_type) = PICTURE_TYPES
            .into_iter()
            .find(|(extension, _)| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension)))?;
        Some(data_url(media_type, &text::read_at_most(&path, text::MAX_PICTURE_BYTES).ok()?))
    }
}
