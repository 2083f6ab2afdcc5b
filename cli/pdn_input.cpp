#include "cli/pdn_input.h"

#include "cli/output_values.h"
#include "storage/user_folders.h"
#include "storage/whole_file.h"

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
    options.add({"--encoding", "NAME", "The file's encoding, such as CP866 (default: detected)",
                 storeParsed(options_.encoding, encodingFromName,
                             "an encoding that this system knows, such as Windows-1257 or CP866")});
}

ExitStatus PdnInput::read(Console& console, const std::function<bool(PdnEntry&)>& take) {
    PdnReader reader = orFail(PdnReader::open(path_, options_));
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

QJsonObject errorJson(const PdnError& error) {
    QJsonObject object{{"game", error.game}, {"error", describeReason(error)}, {"line", error.line}};
    if (error.move)
        object["move"] = QString::fromStdString(error.move->text);
    return object;
}

} // namespace shashki
