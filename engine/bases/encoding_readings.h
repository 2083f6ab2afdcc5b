#pragma once

// How a file's names read in each encoding that its bytes allow, for a person to choose from.

#include "printed/text_encoding.h"

namespace shashki {

struct EncodingReading {
    Encoding encoding;
    /// A few names from different parts of the file.
    QString names;
};

/// That of `taken` comes first, and no two read alike. Empty where the bytes settle it, as Unicode does.
std::vector<EncodingReading> encodingReadings(const QString& path, Encoding taken);

} // namespace shashki
