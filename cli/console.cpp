#include "cli/console.h"

#include "platform/files.h"
#include "platform/line_reader.h"
#include "platform/terminal.h"
#include "storage/whole_file.h"

#include <QJsonDocument>

namespace shashki {
namespace {

QByteArray printable(QString text) {
    for (QChar& character : text) {
        if (character.category() == QChar::Other_Control && character != '\n' && character != '\t')
            character = QChar::ReplacementCharacter;
    }
    return text.toUtf8();
}

} // namespace

Console::Console(bool json) : json_(json), showsProgress_(isTerminal(stderr)) {}

Console::~Console() {
    write(stderr, {});
}

void Console::print(const QString& text) {
    if (!json_)
        write(results_, printable(text) + '\n');
}

void Console::printJson(const QJsonObject& object) {
    if (json_)
        write(results_, QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n');
}

void Console::makeWayFor(const QString& path) {
    if (descriptorNamedBy(path) == fileno(stdout))
        results_ = stderr;
    else
        surviveClosedPipe();
}

void Console::note(const QString& text) {
    write(stderr, printable(text) + '\n');
}

ExitStatus Console::fail(const QString& text) {
    note("shashki-cli: " + text);
    return ExitStatus::BadInput;
}

ExitStatus Console::survive(const std::function<ExitStatus()>& step) {
    try {
        return step();
    } catch (const CommandError& error) {
        fail(error.words);
        return error.status;
    }
}

void Console::progress(const QString& text) {
    if (!showsProgress_)
        return;
    // A line that wraps could not be rubbed out with a carriage return.
    constexpr int widest = 79;
    const QString line = text.left(widest);
    const std::scoped_lock lock(mutex_);
    std::fputs(('\r' + printable(line.leftJustified(progressWidth_))).constData(), stderr);
    std::fflush(stderr);
    progressWidth_ = std::max(progressWidth_, line.size());
}

std::optional<QString> Console::ask(const QString& prompt) {
    const bool person = isTerminal(stdin);
    for (;;) {
        if (person)
            write(stderr, printable(prompt));
        const std::optional<std::string> line = readInputLine();
        if (!line)
            break;
        if (line->size() <= maxLineBytes)
            return QString::fromStdString(*line).trimmed();
        note(QString("The line is longer than the limit of %1 KiB.").arg(maxLineBytes / 1024));
    }
    if (person)
        note({});
    return std::nullopt;
}

void Console::write(std::FILE* stream, const QByteArray& bytes) {
    const std::scoped_lock lock(mutex_);
    if (progressWidth_ > 0) {
        std::fputs(('\r' + QByteArray(std::exchange(progressWidth_, 0), ' ') + '\r').constData(), stderr);
        std::fflush(stderr);
    }
    const bool written =
        std::fwrite(bytes.constData(), 1, bytes.size(), stream) == static_cast<std::size_t>(bytes.size());
    if ((!written || std::fflush(stream) != 0) && stream == stdout)
        failure_ = {errno, std::generic_category()};
}

} // namespace shashki
