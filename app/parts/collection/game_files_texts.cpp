// What GameFiles does with texts that are not clean PDN.

#include "collection/bases_panel.h"
#include "collection/encoding_notices.h"
#include "collection/game_files.h"
#include "exercises/exercise_pdn.h"
#include "reading/reading_dialog.h"
#include "storage/file_names.h"
#include "widgets/file_dialogs.h"

#include <QDir>

namespace shashki {
namespace {

/// A printed page shows what it is from its first games.
bool beginsAsPrint(const GameTable& games) {
    constexpr int gamesToSee = 20;
    for (int row = 0; row < std::min(games.size(), gamesToSee) && games.file.size <= maxShownTextBytes; ++row)
        if (const auto text = games[row].text(); text && readGame(*text).isPrinted)
            return true;
    return false;
}

} // namespace

void GameFiles::paste(const QString& text, const std::function<void(const Pasted&)>& take) {
    const Position shown = tabs_.document().position();
    const auto takeFirst = [this, take](const Expected<Pasted, PasteError>& pasted) {
        if (pasted)
            take(*pasted);
        else if (const std::optional<Pasted>& part = pasted.error().readablePart)
            offerReadablePart(describe(pasted.error()), [take, taken = *part] { take(taken); });
        else
            context_.notices.postProblem(tr("Nothing was pasted. %1").arg(describe(pasted.error())));
    };
    ReadText read(text.size() <= maxShownTextBytes ? text : QString(), shown);
    if (read.isClean()) {
        takeFirst(readPastedText(text, shown));
        return;
    }
    showReading(std::move(read), {}, [this, take, takeFirst](const ReadingDialog& dialog) {
        const ReadText& shownText = dialog.readText();
        if (shownText.games().size() > 1) {
            saveAndOpen(shownText);
            return;
        }
        GameReading reading = shownText.games().front().reading;
        reading.warnings.clear();
        const auto pasted = pastedOf(std::move(reading), shownText.shown());
        takeFirst(!pasted && pasted.error().readablePart ? *pasted.error().readablePart : pasted);
    });
}

void GameFiles::examine(const SharedGames& games) {
    const bool isPrinted = beginsAsPrint(*games);
    if (!isPrinted)
        showFirstGame(games);
    using Found = std::pair<std::vector<EncodingReading>, std::optional<ReadText>>;
    const auto job = [games, isPrinted](const Task& /*task*/) {
        const auto bytes = isPrinted ? readWholeFile(games->path, maxShownTextBytes) : ReadFailure();
        return Found(games->isEncodingChosen ? std::vector<EncodingReading>()
                                             : encodingReadings(games->path, games->encoding),
                     bytes ? std::optional(ReadText(decodedText(*bytes, games->encoding), Position::start()))
                           : std::nullopt);
    };
    examiner_.replace(job, [this, games, isPrinted](Found found) {
        offerEncodings(context_.notices, panel_, games->path, found.first,
                       [this, path = games->path](Encoding encoding) {
                           library_.open(path, encoding,
                                         [this](const SharedGames& again) { examine(again); });
                       });
        if (found.second && !found.second->isClean())
            showFileReading(*std::move(found.second), games);
        else if (isPrinted)
            showFirstGame(games);
    });
}

void GameFiles::showFileReading(ReadText text, const SharedGames& games) {
    showReading(std::move(text), games->path, [this, games](const ReadingDialog& dialog) {
        const std::vector<ReadGame>& read = dialog.readText().games();
        const GameRecord* only = read.size() == 1 ? read.front().record() : nullptr;
        if (only != nullptr && games->size() == 1)
            openGame(*only, only->tree.start().isStart() ? only->tree.ply(only->tree.endOfLine()) : 0,
                     dialog.isChanged() ? GameLink() : (*games)[0].link());
        else if (dialog.isChanged())
            saveAndOpen(dialog.readText());
        else
            showFirstGame(games);
    });
}

void GameFiles::showReading(ReadText text, const QString& path,
                            const std::function<void(const ReadingDialog&)>& open) {
    auto* dialog = new ReadingDialog(std::move(text), panel_);
    connect(dialog, &QDialog::accepted, this, [dialog, open] { open(*dialog); });
    connect(dialog, &ReadingDialog::exercisesWanted, this, [this, dialog, path] {
        makeExercises(dialog->readText(), path.isEmpty()
                                              ? tr("Exercises")
                                              : tr("%1 - exercises").arg(QFileInfo(path).completeBaseName()));
    });
    dialog->open();
}

void GameFiles::writeRead(const QString& path, const std::vector<Expected<GameRecord, std::string>>& games,
                          const Then& then) {
    const auto add = [path, games,
                      dialect = library_.dialect()](TableDraft& draft) -> Expected<void, PdnFileError> {
        for (const auto& game : games) {
            auto text = game ? textForFile(path, *game, dialect) : game.error();
            if (!text)
                return text.error();
            draft.add(*std::move(text));
        }
        return {};
    };
    library_.write(path, add, this, [this, then](const Base::Outcome& written) {
        if (written)
            then();
        else
            context_.notices.postProblem(describe(written.error()));
    });
}

void GameFiles::saveAndOpen(const ReadText& text) {
    // A game that cannot be read goes in as its text.
    std::vector<Expected<GameRecord, std::string>> games;
    for (const ReadGame& game : text.games())
        games.push_back(game.reading.game ? Expected<GameRecord, std::string>(*game.reading.game)
                                          : game.entry.text);
    askForPdnFile(panel_, FilePurpose::AddTo, {}, [this, games](const QString& path) {
        askBeforeRecoding(library_, panel_, path, [this, games, path] {
            writeRead(path, games, [this, path] {
                library_.open(path, {}, [this](const SharedGames& all) { showFirstGame(all); });
                emit panelWanted();
            });
        });
    });
}

void GameFiles::makeExercises(const ReadText& text, const QString& name) {
    std::vector<Expected<GameRecord, std::string>> games;
    for (const ReadGame& game : text.games()) {
        if (!game.isExercise())
            continue;
        Exercise exercise = composedExercise(*game.reading.game);
        if (exercise.title.isEmpty())
            exercise.title = verbatim(QString::fromStdString(game.reading.game->heading).simplified());
        games.emplace_back(recordOf(exercise, *game.reading.game));
    }
    const QString path = unusedPath(QDir(documentsFolder()).filePath(name), ".pdn");
    const auto leftOut = static_cast<int>(text.games().size() - games.size());
    writeRead(path, games, [this, path, leftOut] {
        emit homeworkOpened(path);
        context_.notices.post(
            {(tr("The set of exercises is saved as %1.").arg(QDir::toNativeSeparators(path)) + ' ' +
              (leftOut > 0 ? tr("Left out for lack of a position with its solution: %1.").arg(leftOut)
                           : QString()))
                 .trimmed()});
    });
}

} // namespace shashki
