//! Parses JSON or a query string into a request, and names the field at fault in plain words.

use std::fmt;

use serde::{
    de::{
        Deserialize, DeserializeOwned, Deserializer, IgnoredAny, IntoDeserializer, MapAccess,
        Visitor,
        value::{MapDeserializer, SeqDeserializer},
    },
    forward_to_deserialize_any,
};
use serde_json::{Number, Value};
use serde_path_to_error::Path;

use crate::app::{Code, Error, Result, printable};

/// Parses a request's body, which must be a JSON object. An empty body counts as `{}`, and so does
/// `null`, which generated Go and Java clients send when a body is left out.
pub fn parse_json<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    let not_json = |cause: &dyn fmt::Display| {
        Error::new(
            Code::MalformedRequest,
            format!("The request's body is not JSON: {cause}."),
        )
    };
    let text = str::from_utf8(bytes).map_err(|error| not_json(&error))?;
    let text = match text.trim_start_matches('\u{feff}').trim_ascii() {
        "" | "null" => "{}",
        text => text,
    };
    serde_json::from_str::<IgnoredAny>(text).map_err(|error| not_json(&error))?;
    if !text.starts_with('{') {
        return Err(Error::new(
            Code::InvalidField,
            "The request's body must be a JSON object.",
        ));
    }
    let json = &mut serde_json::Deserializer::from_str(text);
    let Members(members) = serde_path_to_error::deserialize(json).map_err(|error| {
        let cause = "it is too large a number, too deeply nested, or not Unicode";
        FieldFault::Invalid(cause.to_owned()).at(error.path())
    })?;
    parse_members(members)
}

/// Parses the members of a JSON object that has been read already, such as an MCP tool's arguments.
pub fn parse_members<T: DeserializeOwned>(
    members: impl IntoIterator<Item = (String, Value)>,
) -> Result<T> {
    let members = members.into_iter();
    parse(members.map(|(name, value)| (name, FieldValue::Json(value))))
}

/// Parses a URL's query string.
pub fn parse_query<T: DeserializeOwned>(query: &str) -> Result<T> {
    let pairs = form_urlencoded::parse(query.as_bytes()).into_owned();
    parse(pairs.map(|(name, text)| (name, FieldValue::Text(text))))
}

fn parse<T: DeserializeOwned>(fields: impl Iterator<Item = (String, FieldValue)>) -> Result<T> {
    serde_path_to_error::deserialize(MapDeserializer::<_, FieldFault>::new(fields)).map_err(
        |error| {
            let path = error.path().clone();
            error.into_inner().at(&path)
        },
    )
}

/// The members of a JSON object. Unlike a map it keeps a repeated name, which can then be refused.
struct Members(Vec<(String, Value)>);

impl<'de> Deserialize<'de> for Members {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        json.deserialize_map(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Members {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut object: A) -> Result<Self, A::Error> {
        while let Some(member) = object.next_entry()? {
            self.0.push(member);
        }
        Ok(self)
    }
}

/// A float holds every whole number below this one exactly.
const MAX_EXACT_FLOAT: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;

/// The value of one field of a request, which serde can read as the field's type.
enum FieldValue {
    Json(Value),
    /// A value from a query string, where numbers and flags are text too.
    Text(String),
}

/// Reads a JSON number as an integer. `5.0` is one, as JSON Schema has it.
fn whole(number: &Number) -> Option<i128> {
    let is_whole = |float: &f64| float.fract() == 0.0 && float.abs() < MAX_EXACT_FLOAT;
    let from_float = || Some(number.as_f64().filter(is_whole)? as i128);
    number.as_i128().or_else(from_float)
}

impl FieldValue {
    fn integer<T: TryFrom<i128>>(self) -> Option<T> {
        let integer = match self {
            Self::Json(value) => whole(value.as_number()?)?,
            Self::Text(text) => text.parse().ok()?,
        };
        integer.try_into().ok()
    }

    fn text(self) -> Option<String> {
        match self {
            Self::Json(Value::String(text)) | Self::Text(text) => Some(text),
            Self::Json(_) => None,
        }
    }
}

macro_rules! integers {
    ($($method:ident $visit:ident $expected:literal,)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, FieldFault> {
            visitor.$visit(self.integer().ok_or_else(|| FieldFault::expected($expected))?)
        }
    )*};
}

impl<'de> Deserializer<'de> for FieldValue {
    type Error = FieldFault;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, FieldFault> {
        match self {
            Self::Json(Value::String(text)) | Self::Text(text) => visitor.visit_string(text),
            Self::Json(Value::Null) => visitor.visit_unit(),
            Self::Json(Value::Bool(flag)) => visitor.visit_bool(flag),
            Self::Json(Value::Number(number)) => {
                match whole(&number).and_then(|whole| whole.try_into().ok()) {
                    Some(integer) => visitor.visit_i64(integer),
                    None => number
                        .deserialize_any(visitor)
                        .map_err(serde::de::Error::custom),
                }
            }
            Self::Json(Value::Array(items)) => {
                SeqDeserializer::new(items.into_iter().map(Self::Json)).deserialize_any(visitor)
            }
            Self::Json(Value::Object(members)) => {
                let members = members.into_iter();
                MapDeserializer::new(members.map(|(name, value)| (name, Self::Json(value))))
                    .deserialize_any(visitor)
            }
        }
    }

    integers! {
        deserialize_u8 visit_u8 "a small whole number",
        deserialize_u16 visit_u16 "a small whole number",
        deserialize_u32 visit_u32 "a whole number",
        deserialize_u64 visit_u64 "a whole number",
        deserialize_i32 visit_i32 "a whole number",
        deserialize_i64 visit_i64 "a whole number",
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, FieldFault> {
        let flag = match self {
            Self::Json(value) => value.as_bool(),
            Self::Text(text) => text.parse().ok(),
        };
        visitor.visit_bool(flag.ok_or_else(|| FieldFault::expected("`true` or `false`"))?)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, FieldFault> {
        visitor.visit_string(
            self.text()
                .ok_or_else(|| FieldFault::expected("a string"))?,
        )
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, FieldFault> {
        match self {
            Self::Json(Value::Array(_)) => self.deserialize_any(visitor),
            _ => Err(FieldFault::expected("a list")),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, FieldFault> {
        match self {
            Self::Json(Value::Null) => visitor.visit_none(),
            _ => visitor.visit_some(self),
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, FieldFault> {
        let word = self.text().ok_or_else(|| FieldFault::expected("a word"))?;
        visitor.visit_enum(word.into_deserializer())
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        visitor: V,
    ) -> Result<V::Value, FieldFault> {
        visitor.visit_newtype_struct(self)
    }

    forward_to_deserialize_any! {
        i8 i16 f32 f64 char str bytes byte_buf unit unit_struct tuple tuple_struct map struct
        identifier ignored_any
    }
}

impl IntoDeserializer<'_, FieldFault> for FieldValue {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

/// How many characters of the client's own text an error quotes.
const MAX_QUOTED: usize = 200;

/// What is wrong with a field. Serde reports it as data, so no error text has to be parsed.
#[derive(Debug, thiserror::Error)]
enum FieldFault {
    #[error("is missing")]
    Missing(&'static str),
    #[error("is given twice")]
    Repeated(&'static str),
    #[error("is unknown, {}", expected(known))]
    Unknown {
        field: String,
        known: &'static [&'static str],
    },
    #[error("is not valid: {0}")]
    Invalid(String),
}

impl FieldFault {
    fn expected(what: &str) -> Self {
        Self::Invalid(format!("expected {what}"))
    }

    /// Makes the API's error, for the field at `path`.
    fn at(self, path: &Path) -> Error {
        let field = match &self {
            Self::Missing(field) | Self::Repeated(field) => (*field).to_owned(),
            Self::Unknown { field, .. } => field.clone(),
            Self::Invalid(_) => path.to_string(),
        };
        Error::invalid(&printable(&field, MAX_QUOTED), self)
    }
}

/// Lists the names that would have been accepted.
fn expected(names: &[&str]) -> String {
    match names {
        [] => "there are no fields".to_owned(),
        [only] => format!("expected `{only}`"),
        _ => format!("expected one of `{}`", names.join("`, `")),
    }
}

impl serde::de::Error for FieldFault {
    fn custom<T: fmt::Display>(cause: T) -> Self {
        Self::Invalid(printable(&cause.to_string(), MAX_QUOTED))
    }

    fn missing_field(field: &'static str) -> Self {
        Self::Missing(field)
    }

    fn duplicate_field(field: &'static str) -> Self {
        Self::Repeated(field)
    }

    fn unknown_field(field: &str, known: &'static [&'static str]) -> Self {
        let field = field.to_owned();
        Self::Unknown { field, known }
    }

    fn unknown_variant(word: &str, known: &'static [&'static str]) -> Self {
        let word = printable(word, MAX_QUOTED);
        Self::Invalid(format!("`{word}` is unknown, {}", expected(known)))
    }
}
