#pragma once

#include "pdn/pdn_error.h"
#include "storage/whole_file.h"

namespace shashki {

/// Writes a file of games one at a time. Nothing happens to the file until commit() succeeds.
class PdnFileWriter {
public:
    explicit PdnFileWriter(const QString& path) : file_(path) {}

    void add(const GameRecord& game);
    /// The text of a game as it was read, readable or not.
    void addText(std::string_view text);

    /// Whether all has gone well so far, for a caller with much work ahead.
    Expected<void, PdnFileError> status() const;
    Expected<void, PdnFileError> commit();

private:
    WholeFileWriter file_;
};

} // namespace shashki
