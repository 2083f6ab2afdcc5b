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

    /// The first failure so far, for a caller with much work ahead.
    std::optional<PdnFileError> failure() const;
    [[nodiscard]] std::optional<PdnFileError> commit();

private:
    WholeFileWriter file_;
};

} // namespace shashki
