#pragma once

#include "platform/expected.h"

#include <QJsonObject>

#include <functional>
#include <optional>

namespace shashki {

struct FileProblem {
    enum class Kind : std::uint8_t { Damaged, Newer, CannotRead, CannotWrite };

    Kind kind;
    QString path;
    /// Where a damaged or newer file is now. Empty if it could not be moved.
    QString keptAs;
    /// The cause, in the system's words.
    QString detail;
};

/// In translated, plain text.
QString describe(const FileProblem& problem);

/// A JSON object of the user's on disk, with a "version". It is replaced whole or not at all. A file
/// that is damaged or comes from a newer program is moved aside, and one that cannot be read or
/// moved is never written over.
class SavedFile {
public:
    using Report = std::function<void(const FileProblem&)>;
    /// Takes what the file holds, less its version, and returns whether that makes sense.
    using Reader = std::function<bool(const QJsonObject&)>;
    using Writer = std::function<std::optional<QJsonObject>()>;

    SavedFile(QString path, int version, Report onSetAside);

    /// Does not call `take` where there is no file.
    Expected<void, FileProblem> read(const Reader& take) const;
    /// Reads the file and replaces it with `content()`, while other running copies are kept out.
    /// `content` gives nothing for what could not be read back.
    Expected<void, FileProblem> update(const Reader& take, const Writer& content) const;

private:
    Expected<void, FileProblem> setAside(FileProblem::Kind kind) const;

    QString path_;
    int version_;
    Report onSetAside_;
};

} // namespace shashki
