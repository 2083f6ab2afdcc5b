#pragma once

#include "cli/command_error.h"

#include <QJsonObject>
#include <QString>

#include <functional>
#include <mutex>

namespace shashki {

/// All that a command writes: results to stdout, errors and progress to stderr. Text is written as
/// UTF-8, without the control characters that would let a file's contents drive the terminal.
/// Thread-safe.
class Console {
public:
    explicit Console(bool json);
    ~Console();

    /// Whether --json was given.
    bool json() const { return json_; }

    /// Text and a line end. Does nothing with --json.
    void print(const QString& text = {});
    /// One line of JSON. Does nothing without --json.
    void printJson(const QJsonObject& object);

    /// The command's work goes to the file at `path`, which matters more than what it prints. If that is a
    /// name for stdout, results go to stderr from now on. If not, a reader who stops listening, as `head`
    /// does, no longer ends the command.
    void makeWayFor(const QString& path);
    /// Set if some result could not be written.
    std::error_code failure() const { return failure_; }

    /// A remark on stderr.
    void note(const QString& text);
    /// Says on stderr where and why the input was bad. Returns ExitStatus::BadInput.
    ExitStatus fail(const QString& text);
    /// Runs a step whose failure is said on stderr, and does not end the command.
    ExitStatus survive(const std::function<ExitStatus()>& step);

    /// One line on stderr, if that is a terminal. It gives way to whatever is written next.
    void progress(const QString& text);

    /// Shows `prompt` to a person and reads a line of stdin, refusing any past the limit. Nothing at the end
    /// of input.
    std::optional<QString> ask(const QString& prompt);

private:
    void write(std::FILE* stream, const QByteArray& bytes);

    bool json_;
    bool showsProgress_;
    std::FILE* results_ = stdout;
    std::error_code failure_;
    std::mutex mutex_;
    qsizetype progressWidth_ = 0;
};

} // namespace shashki
