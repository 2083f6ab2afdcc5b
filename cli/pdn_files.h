#pragma once

// Files of games, as the commands read and write them.

#include "bases/pdn_file_writer.h"
#include "cli/console.h"
#include "cli/options.h"
#include "printed/pdn_reader.h"

namespace shashki {

/// The file of games that a command reads, with the option that overrides its encoding.
class PdnInput {
public:
    /// `name` is that of the argument: "FILE".
    void declare(Options& options, const QString& name);
    /// For a command that reads several files, and names each by forFile().
    void declareEncoding(Options& options);
    PdnInput forFile(const QString& path) const;

    /// Hands each game to `take` until that returns false, and says on stderr what is wrong with a bad
    /// one. BadInput if any was bad. A file that cannot be read as a whole ends the command.
    ExitStatus read(Console& console, const std::function<bool(PdnEntry&)>& take);

    /// For a command that writes no game back, so that a huge one need not be held.
    void dropOversizedText() { options_.keepOversizedText = false; }
    /// Leaves out the other games, and their errors.
    void selectGame(std::optional<int> number) { selected_ = number; }

    const QString& path() const { return path_; }
    /// Whether `path` is this file, by whatever name.
    bool isAt(const QString& path) const;
    /// As given; after read(), as detected.
    std::optional<Encoding> encoding() const { return options_.encoding; }
    int games() const { return games_; }
    int badGames() const { return badGames_; }

private:
    QString path_;
    PdnReadOptions options_;
    std::optional<int> selected_;
    int games_ = 0;
    int badGames_ = 0;
};

/// The option `--encoding`.
void declareEncoding(Options& options, std::optional<Encoding>& encoding);
/// Where the file's bytes do not settle it, says on stderr how it reads in `taken` and in the others.
void noteEncoding(Console& console, const QString& path, Encoding taken);

/// {"game": 3, "error": "...", "line": 40}, and the move if one is at fault.
QJsonObject errorJson(const PdnError& error);

/// Ends the command if the file is past the limit, for one that has slow work to do before it would find out.
void refuseIfTooLarge(const QString& path);

/// The option `--captures`.
void declareCaptures(Options& options, PdnDialect& dialect);

/// The game as it is now, in the text to be written. If that could not be read back, this says so on
/// stderr and gives the text that it came with.
std::string textToWrite(Console& console, const PdnEntry& entry, PdnDialect dialect);

/// Commits `writer`, and says on stderr where a copy of the old file is.
void commitGames(Console& console, PdnFileWriter& writer, PdnFileWriter::Copy copy);

} // namespace shashki
