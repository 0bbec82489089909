//! Tera's values in a form that can be sent to another process.

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use tera::Value;
use tera::value::Key;

/// A value with all that plain JSON would lose.
#[derive(Deserialize, Serialize)]
pub enum Exact {
    Undefined,
    None,
    Truth(bool),
    Integer(i128),
    Large(u128),
    FloatBits(u64),
    Text(String),
    SafeText(String),
    List(Vec<Exact>),
    Map(Vec<(Exact, Exact)>),
}

impl From<&Value> for Exact {
    fn from(value: &Value) -> Self {
        match value {
            _ if value.is_undefined() => Self::Undefined,
            _ if value.is_none() => Self::None,
            _ if let Some(truth) = value.as_bool() => Self::Truth(truth),
            _ if let Some(number) = value.as_i128() => Self::Integer(number),
            _ if let Some(number) = value.as_u128() => Self::Large(number),
            _ if let Some(number) = value.as_f64() => Self::FloatBits(number.to_bits()),
            _ if let Some(items) = value.as_array() => Self::List(items.iter().map(Self::from).collect()),
            _ if let Some(fields) = value.as_map() => {
                Self::Map(fields.iter().map(|(key, field)| ((&key.as_value()).into(), field.into())).collect())
            }
            _ if value.is_safe() => Self::SafeText(value.to_string()),
            _ => Self::Text(value.to_string()),
        }
    }
}

impl From<Exact> for Value {
    fn from(exact: Exact) -> Self {
        let key = |key| match key {
            Exact::Truth(truth) => Key::Bool(truth),
            Exact::Integer(number) => number.into(),
            Exact::Large(number) => number.into(),
            text => Self::from(text).to_string().into(),
        };
        match exact {
            Exact::Undefined => Self::undefined(),
            Exact::None => Self::none(),
            Exact::Truth(truth) => truth.into(),
            Exact::Integer(number) => number.into(),
            Exact::Large(number) => number.into(),
            Exact::FloatBits(bits) => f64::from_bits(bits).into(),
            Exact::Text(text) => text.into(),
            Exact::SafeText(text) => Self::safe_string(&text),
            Exact::List(items) => items.into(),
            Exact::Map(fields) => {
                fields.into_iter().map(|(name, field)| (key(name), field.into())).collect::<tera::Map>().into()
            }
        }
    }
}

pub fn serialize<S: Serializer>(value: &Value, serializer: S) -> Result<S::Ok, S::Error> {
    Exact::from(value).serialize(serializer)
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Value, D::Error> {
    Exact::deserialize(deserializer).map(Value::from)
}
