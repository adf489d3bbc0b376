//! Decodes a file's bytes into text whose lines end in `\n`.

use encoding_rs::{DecoderResult, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::error::{FileError, FileFault};
use super::warnings::{Warning, Warnings};
use crate::animals::text::trim;

/// How many bytes are searched for the zeros of UTF-16.
const SAMPLE_BYTES: usize = 1024;

/// The first bytes of files that people send by mistake, each with its kind in the catalogue.
const FOREIGN_FILES: &[(&[u8], &str)] = &[
    (b"\xD0\xCF\x11\xE0", "office"),
    (b"\x1F\x8B", "compressed"),
    (b"%PDF-", "pdf"),
    (b"{\\rtf", "rtf"),
    (b"\xFF\xFE\0\0", "utf32"),
    (b"\0\0\xFE\xFF", "utf32"),
];

/// Decodes UTF-8, UTF-16 or Windows-1252. Every line keeps its number.
pub fn decode(bytes: &[u8], warnings: &mut Warnings) -> Result<String, FileError> {
    if let Some(&(_, kind)) = FOREIGN_FILES
        .iter()
        .find(|(start, _)| bytes.starts_with(start))
    {
        return Err(FileError::invalid(1, FileFault::ForeignFile { kind }));
    }
    let (encoding, mark_length) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    let body = &bytes[mark_length..];
    let mut decoder = encoding.new_decoder_without_bom_handling();
    let room = decoder.max_utf8_buffer_length_without_replacement(body.len());
    let mut text = String::with_capacity(room.ok_or_else(FileError::too_many_bytes)?);
    let (outcome, _) = decoder.decode_to_string_without_replacement(body, &mut text, true);
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n");
    }
    if outcome != DecoderResult::InputEmpty {
        let cause = FileFault::BadEncoding {
            encoding: encoding.name(),
        };
        return Err(FileError::invalid(last_line(&text), cause));
    }
    if encoding == WINDOWS_1252 {
        let line = last_line(&text[..Encoding::ascii_valid_up_to(text.as_bytes())]);
        warnings.add(Warning::Windows1252 { line });
    }
    // DOS programs end a file with Ctrl-Z.
    let text = text.trim_end_matches('\u{1A}');
    Ok(inside_code_fence(text).unwrap_or(text).to_owned())
}

/// Lists the lines that hold something, trimmed, each with its number from 1.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..)
        .zip(text.split('\n').map(trim))
        .filter(|(_, line)| !line.is_empty())
}

/// Chooses between UTF-16, UTF-8 and Windows-1252 for a file with no byte-order mark.
///
/// A statistical detector such as `chardetng` cannot do this job. It never answers UTF-16, it takes
/// damaged UTF-8 for another encoding, and a short list of names gives it too little to go on.
fn guess(bytes: &[u8]) -> &'static Encoding {
    let pairs = bytes[..bytes.len().min(SAMPLE_BYTES)].chunks_exact(2);
    let zeros = |side: usize| pairs.clone().filter(|pair| pair[side] == 0).count();
    // Tags, separators and line ends are ASCII in any script, so UTF-16 is never short of zeros.
    if zeros(0).max(zeros(1)) > (pairs.len() / 20).max(1) {
        return if zeros(0) > zeros(1) {
            UTF_16BE
        } else {
            UTF_16LE
        };
    }
    // UTF-8 with a damaged byte must be refused, not garbled throughout as another encoding.
    let (mut sound, mut damaged) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        sound += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        damaged += usize::from(!chunk.invalid().is_empty());
    }
    if damaged > sound { WINDOWS_1252 } else { UTF_8 }
}

/// Returns the number of the line on which `text` ends.
fn last_line(text: &str) -> usize {
    text.matches('\n').count() + 1
}

/// Returns the content of a file that was copied from a chat with its Markdown fence.
fn inside_code_fence(text: &str) -> Option<&str> {
    let fenced = text.trim_end().strip_prefix("```")?.strip_suffix("```")?;
    Some(&fenced[fenced.find('\n')?..])
}
