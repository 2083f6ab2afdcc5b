#pragma once

// How a command ends. The command line is the edge, so here a typed error is put into words, and thrown to
// main() to be said on stderr.

#include "platform/expected.h"

#include <QString>

#include <exception>

namespace shashki {

enum class ExitStatus : std::uint8_t { Done = 0, BadInput = 1, WrongUsage = 2 };

struct CommandError : std::exception {
    explicit CommandError(QString why, ExitStatus exit = ExitStatus::BadInput)
        : words(std::move(why)), status(exit) {}

    QString words;
    ExitStatus status;
};

/// The value, or else the end of the command. `place` names the file or the option, if the error does not.
template <typename Value, typename Error>
Value orFail(Expected<Value, Error> result, const QString& place = {}) {
    if (!result) {
        const QString prefix = place.isEmpty() ? place : place + ": ";
        if constexpr (std::is_same_v<Error, QString>)
            throw CommandError(prefix + result.error());
        else
            throw CommandError(prefix + describe(result.error()));
    }
    if constexpr (!std::is_void_v<Value>)
        return *std::move(result);
}

/// Ends the command if its options do not go together.
inline void refuseIf(bool isMisused, const QString& why) {
    if (isMisused)
        throw CommandError(why, ExitStatus::WrongUsage);
}

} // namespace shashki
