// Reads a tournament file that is written in JSON.
#pragma once

#include <optional>

#include "croupier/framework/value.h"
#include "croupier/tournaments/spec/source_text.h"

namespace croupier {

// Gives the same tree as the YAML reader, or nothing if the text is not a JSON object. Throws InputError.
std::optional<Value> read_json_file(const SourceText& source);

// JSON escapes an emoji as two halves, which yaml-cpp refuses. A generated file stops being JSON once
// somebody adds a comment or a trailing comma, and this keeps it readable as YAML.
SourceText with_json_escapes_decoded(const SourceText& source);

}  // namespace croupier
