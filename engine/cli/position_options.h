#pragma once

#include "expected.h"
#include "line.h"
#include "options.h"

namespace shashki {

/// `--fen` and `--moves`, for every command that starts from a position.
class PositionOptions {
public:
    void declare(Options& options);

    /// The moves played from the FEN, or a sentence for Console::fail().
    Expected<Line, QString> line() const;

private:
    std::optional<QString> fen_;
    QString moves_;
};

} // namespace shashki
