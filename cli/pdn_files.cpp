#include "cli/pdn_files.h"

#include "bases/encoding_readings.h"
#include "cli/output_values.h"
#include "storage/user_folders.h"
#include "storage/whole_file.h"

#include <QFileInfo>

namespace shashki {

void PdnInput::declare(Options& options, const QString& name) {
    options.text(name, {}, path_, "A PDN file").required = true;
    declareEncoding(options);
}

PdnInput PdnInput::forFile(const QString& path) const {
    PdnInput input = *this;
    input.path_ = path;
    return input;
}

void PdnInput::declareEncoding(Options& options) {
    shashki::declareEncoding(options, options_.encoding);
}

ExitStatus PdnInput::read(Console& console, const std::function<bool(PdnEntry&)>& take) {
    PdnReader reader = orFail(PdnReader::open(path_, options_));
    if (!options_.encoding)
        noteEncoding(console, path_, reader.encoding());
    options_.encoding = reader.encoding();
    int illegalGames = 0;
    while (std::optional<PdnEntry> entry = reader.next()) {
        if (++games_ % 1024 == 0)
            console.progress(
                QString("%1 games, %2%").arg(withCommas(games_)).arg(qRound(100 * reader.progress())));
        if (selected_ && selected_ != entry->number)
            continue;
        if (!entry->game) {
            ++badGames_;
            illegalGames += entry->game.error().reason == PdnError::Reason::BadMove ? 1 : 0;
            console.fail(path_ + ": " + describe(entry->game.error()));
        }
        for (const PdnWarning& warning : entry->warnings)
            console.note(path_ + ": " + describe(warning));
        if (!take(*entry) || selected_)
            break;
    }
    orFail(reader.status());
    if (games_ == 0)
        throw CommandError(path_ + " holds no games.");
    if (selected_ > games_)
        throw CommandError(QString("There is no game %1: the last in %2 is game %3.")
                               .arg(QString::number(*selected_), path_, QString::number(games_)));
    if (const QString hint = otherRulesHint(games_, illegalGames); !hint.isEmpty())
        console.note(hint);
    return badGames_ == 0 ? ExitStatus::Done : ExitStatus::BadInput;
}

bool PdnInput::isAt(const QString& path) const {
    std::error_code absent;
    return std::filesystem::equivalent(toPath(path_), toPath(path), absent) && !descriptorNamedBy(path);
}

void declareEncoding(Options& options, std::optional<Encoding>& encoding) {
    options.parsed("--encoding", "NAME", encoding, encodingFromName,
                   "an encoding that this system knows, such as Windows-1257 or CP866",
                   "The file's encoding, such as CP866 (default: detected)");
}

void noteEncoding(Console& console, const QString& path, Encoding taken) {
    const std::vector<EncodingReading> readings = encodingReadings(path, taken);
    if (readings.size() < 2)
        return;
    QString note = path + " is taken to be in " + taken.name() +
                   ", which its bytes do not settle. With each --encoding, its names read:";
    for (const EncodingReading& reading : readings)
        note += "\n  " + QString(reading.encoding.name()).leftJustified(14) + reading.names;
    console.note(note);
}

QJsonObject errorJson(const PdnError& error) {
    QJsonObject object{{"game", error.game}, {"error", describeReason(error)}, {"line", error.line}};
    if (error.move)
        object["move"] = QString::fromStdString(error.move->text);
    return object;
}

void refuseIfTooLarge(const QString& path) {
    if (QFileInfo(path).size() > maxPdnFileBytes)
        throw CommandError(describe(PdnFileError{PdnFileError::Reason::TooLarge, path}));
}

void declareCaptures(Options& options, PdnDialect& dialect) {
    options.choice("--captures", dialect, {{"colon", PdnDialect::Standard}, {"x", PdnDialect::CapturesWithX}},
                   "The sign for captures in the file: c3:e5, or c3xe5 for programs that need it");
}

std::string textToWrite(Console& console, const PdnEntry& entry, PdnDialect dialect) {
    if (!entry.game)
        return entry.text;
    auto stored = storedGame(*entry.game, dialect);
    if (stored)
        return std::move(stored->text);
    console.note(QString("Game %1 stays as it was, since rewritten it could not be read. %2")
                     .arg(QString::number(entry.number), describeReason(stored.error())));
    return entry.text;
}

void commitGames(Console& console, PdnFileWriter& writer, PdnFileWriter::Copy copy) {
    if (const QString backup = orFail(writer.commit(copy)); !backup.isEmpty())
        console.note("The old file is kept as " + backup + '.');
}

} // namespace shashki
