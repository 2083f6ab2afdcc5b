#pragma once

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

    SavedFile(QString path, int version, Report report);

    const QString& path() const { return path_; }

    /// Empty if there is no file that can be used.
    QJsonObject read() const;

    /// Applies `change` to what the file holds at this moment, while other running copies are kept
    /// out, so each loses nothing of another's. Returns whether the result was written.
    bool update(const std::function<void(QJsonObject&)>& change) const;
    bool write(const QJsonObject& content) const;

    /// For content that is good JSON and still makes no sense to its reader.
    void setAsideAsDamaged() const;

private:
    /// Nothing if the file has to stay as it is.
    std::optional<QJsonObject> load() const;
    bool setAside(FileProblem::Kind kind) const;
    bool store(const QJsonObject& content) const;
    bool failToWrite(const QString& detail) const;

    QString path_;
    int version_;
    Report report_;
};

} // namespace shashki
