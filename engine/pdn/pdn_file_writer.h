#pragma once

#include "pdn_error.h"

#include <QSaveFile>

namespace shashki {

/// Writes a file of games one at a time. Nothing happens to the file until commit() succeeds.
class PdnFileWriter {
public:
    explicit PdnFileWriter(const QString& path);

    void add(const GameRecord& game);
    /// The text of a game as it was read, readable or not.
    void addText(std::string_view text);

    /// The first failure so far, for a caller with much work ahead.
    const std::optional<PdnFileError>& failure() const { return failure_; }
    [[nodiscard]] std::optional<PdnFileError> commit();

private:
    void write(std::string_view bytes);
    void fail(const QString& why);

    QSaveFile file_;
    std::optional<PdnFileError> failure_;
};

} // namespace shashki
