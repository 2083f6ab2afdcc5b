#include "pdn/pdn_error.h"

#include "wording/wording.h"

#include <QCoreApplication>
#include <QDir>
#include <QLocale>

namespace shashki {
namespace {

struct PdnWords {
    Q_DECLARE_TR_FUNCTIONS(PdnWords)
};

QString otherGameName(const std::string& english) {
    return QCoreApplication::translate("Variant", english.c_str());
}

QString atMove(const PdnError& error, const QString& fault) {
    const QString number = QString::number(error.moveNumber);
    return error.mover == Side::White ? PdnWords::tr("White's move %1: %2").arg(number, fault)
                                      : PdnWords::tr("Black's move %1: %2").arg(number, fault);
}

QString wrongNumber(const PdnWarning& warning) {
    if (warning.found < warning.expected)
        return PdnWords::tr("Move %1 is numbered %2.").arg(warning.expected).arg(warning.found);
    if (warning.found == warning.expected + 1)
        return PdnWords::tr("Move %1 is missing, or the moves are numbered wrongly.").arg(warning.expected);
    return PdnWords::tr("Moves %1 to %2 are missing, or the moves are numbered wrongly.")
        .arg(warning.expected)
        .arg(warning.found - 1);
}

} // namespace

QString describeReason(const PdnError& error) {
    using Reason = PdnError::Reason;
    const QString text = QString::fromStdString(error.text);
    switch (error.reason) {
    case Reason::NotAGame: return PdnWords::tr("This text is not a position, a game or a line of moves.");
    case Reason::NotStrict: return PdnWords::tr("This is not PDN as the program writes it: %1").arg(text);
    case Reason::TooLong:
        return PdnWords::tr("The game is longer than the limit of %1 MiB.").arg(maxGameBytes >> 20);
    case Reason::TooDeep:
        return PdnWords::tr("Variations are nested deeper than the limit of %1.").arg(maxVariationDepth);
    case Reason::BadBytes:
        return PdnWords::tr("This line is not UTF-8. The file is damaged, or is in another encoding.");
    case Reason::BrokenTag: return PdnWords::tr("The tag is not closed: %1").arg(text);
    case Reason::TwoPositions:
        return PdnWords::tr("The game has two different FEN tags or starting positions.");
    case Reason::BadFen: return PdnWords::tr("The FEN tag is not valid. %1").arg(describe(*error.fen));
    case Reason::BadPosition: return describe(*error.fen);
    case Reason::UnknownWord: return PdnWords::tr("“%1” in the list of pieces is not understood.").arg(text);
    case Reason::OneSideOnly:
        return PdnWords::tr("The position lists the pieces of one side only: %1").arg(text);
    case Reason::OtherVariant:
        return PdnWords::tr("This is not a variant that Shashki plays but another game: %1.")
            .arg(otherGameName(error.text));
    case Reason::UnknownVariant:
        return PdnWords::tr("The Variant tag “%1” is not understood. Shashki plays Russian and Brazilian "
                            "draughts, and giveaway.")
            .arg(text);
    case Reason::UnknownSolver:
        return PdnWords::tr("The Solver tag “%1” is not understood. It has to be White or Black.").arg(text);
    case Reason::NoProblem:
        return PdnWords::tr("This stands among the answers, but matches no single problem above: %1")
            .arg(text);
    case Reason::TwoReadings:
        return PdnWords::tr("It is not clear whether the game goes on with “%1” or with “%2”.")
            .arg(text, QString::fromStdString(error.otherText));
    case Reason::BadMove: return atMove(error, describe(*error.move));
    case Reason::NullMove:
        return atMove(error, PdnWords::tr("“%1” is a null move, which cannot be played.").arg(text));
    case Reason::LateSetUp: return PdnWords::tr("A new position is set up between two moves.");
    case Reason::UnclosedComment: return PdnWords::tr("A comment is opened with { and never closed.");
    case Reason::UnclosedVariation: return PdnWords::tr("A variation is opened with ( and never closed.");
    case Reason::UnopenedVariation: return PdnWords::tr("There is a ) with no variation to close.");
    case Reason::TwoResults:
        return PdnWords::tr("The Result tag says %1, but the moves end with %2.")
            .arg(QString::fromUtf8(error.tags.value("Result")), text);
    }
    return {};
}

QString describe(const PdnError& error) {
    return PdnWords::tr("Game %1, line %2. %3").arg(error.game).arg(error.line).arg(describeReason(error));
}

QString describeReason(const PdnWarning& warning) {
    using enum PdnWarning::Reason;
    const QString text = QString::fromStdString(warning.text);
    switch (warning.reason) {
    case VariationCut:
        return PdnWords::tr("%1 The rest of the variation %2 is kept as a comment.")
            .arg(describeReason(*warning.cause), text);
    case GameCut:
        return PdnWords::tr("%1 The rest of the game is kept as a comment.")
            .arg(describeReason(*warning.cause));
    case WrongNumber: return wrongNumber(warning);
    case MoveMentioned:
        return PdnWords::tr("%1 is taken as part of a remark, not as a move of the game.").arg(text);
    case MovePlayed:
        return PdnWords::tr("%1 stands in a sentence, and is taken as part of the game.").arg(text);
    case MovesFitNowhere: return PdnWords::tr("%1 fits nowhere in the game, and is kept as words.").arg(text);
    case Scanned:
        return PdnWords::tr("“%1” is taken as a scanner's slip for %2.")
            .arg(text, QString::fromStdString(warning.meant));
    case UnknownVariant:
        return PdnWords::tr("The Variant tag “%1” is not understood, so the GameType tag gives the rules.")
            .arg(text);
    case VariantInTitle:
        return PdnWords::tr("The rules are taken from the title: %1.")
            .arg(variantName(variantNamed(warning.meant).value_or(Variant::Russian)));
    case DisplacedMen:
        return PdnWords::tr("The game starts with the men of a ballot displaced: %1.").arg(text);
    case LooseSquares:
        return PdnWords::tr(
                   "These squares are taken neither as pieces nor as moves, and are kept as words: %1")
            .arg(text);
    case UnknownWords:
        return PdnWords::tr("Words beside the position are not understood, and are kept as text: %1")
            .arg(text);
    case UnclearKings:
        return PdnWords::tr("It is not clear which pieces “%1” refers to. Check the kings.").arg(text);
    case UnclearTurn: return PdnWords::tr("It is not clear whose move it is. Check the side to move.");
    case WrongCount:
        return PdnWords::tr("The position counts %1 for a side, but lists %2.")
            .arg(warning.expected)
            .arg(warning.found);
    case UnreadPosition:
        return PdnWords::tr(
                   "The text above the moves names squares, but is not taken as their starting position: %1")
            .arg(text);
    case More:
        return PdnWords::tr("There are more than %1 warnings; the rest are left out.").arg(maxWarnings);
    }
    return {};
}

QString describe(const PdnWarning& warning) {
    return PdnWords::tr("Game %1, line %2. Warning: %3")
        .arg(warning.game)
        .arg(warning.line)
        .arg(describeReason(warning));
}

QString describe(const std::vector<PdnWarning>& warnings, int atMost) {
    QStringList sentences;
    for (const PdnWarning& warning : warnings)
        if (sentences.size() < atMost)
            sentences << PdnWords::tr("Line %1: %2").arg(warning.line).arg(describeReason(warning));
    if (std::ssize(warnings) > atMost)
        sentences << PdnWords::tr("Further warnings: %1.").arg(warnings.size() - atMost);
    return sentences.join('\n');
}

QString otherRulesHint(int games, int gamesWithBadMoves) {
    if (gamesWithBadMoves < 5 || gamesWithBadMoves * 2 < games)
        return {};
    return PdnWords::tr(
        "Most of these games are illegal in Russian draughts. They may have been played by other rules.");
}

QString describe(const PdnFileError& error) {
    using Reason = PdnFileError::Reason;
    const QString path = QDir::toNativeSeparators(error.path);
    switch (error.reason) {
    case Reason::CannotRead: return PdnWords::tr("Cannot read %1: %2.").arg(path, error.detail);
    case Reason::NotGames: return PdnWords::tr("%1 is not a file of games but %2.").arg(path, error.detail);
    case Reason::TooLarge:
        return PdnWords::tr("%1 is larger than the limit of %2 GiB.")
            .arg(path, QString::number(maxPdnFileBytes >> 30));
    case Reason::TooManyGames:
        return PdnWords::tr("%1 is past the limit of %2 games in a base.")
            .arg(path, QLocale().toString(maxGamesInBase));
    case Reason::IndexDamaged:
        return PdnWords::tr("The index of %1 was damaged, and is built again. Try again in a moment.")
            .arg(path);
    case Reason::OutOfMemory: return PdnWords::tr("There is not enough memory for %1.").arg(path);
    case Reason::NoDecoder:
        return PdnWords::tr("%1 is in %2, which this system cannot decode.").arg(path, error.detail);
    case Reason::CannotWrite: return PdnWords::tr("Cannot write %1: %2.").arg(path, error.detail);
    case Reason::WouldBeTooLarge:
        return PdnWords::tr("%1 would grow past the limit of %2 GiB.")
            .arg(path, QString::number(maxPdnFileBytes >> 30));
    case Reason::Locked:
        return PdnWords::tr("Another program is writing %1. Try again in a moment.").arg(path);
    case Reason::Cancelled: return PdnWords::tr("Reading %1 was cancelled.").arg(path);
    }
    return {};
}

} // namespace shashki
