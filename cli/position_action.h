#pragma once

#include "cli/command.h"
#include "rules/line.h"

namespace shashki {

/// The action of a command that starts from a position, given by `--fen`, `--moves` and `--variant`.
class PositionAction : public Action {
public:
    /// An action with more options calls this among its own.
    void declare(Options& options) override;
    ExitStatus run(Console& console) final;

private:
    virtual ExitStatus runFrom(const Line& line, Console& console) = 0;

    std::optional<QString> fen_;
    QString moves_;
    Variant variant_ = Variant::Russian;
};

} // namespace shashki
