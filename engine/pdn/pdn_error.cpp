#include "pdn/pdn_error.h"

#include "wording/wording.h"

#include <QCoreApplication>
#include <QDir>

namespace shashki {
namespace {

struct PdnWords {
    Q_DECLARE_TR_FUNCTIONS(PdnWords)
};

QString variantName(const std::string& english) {
    return QCoreApplication::translate("Variant", english.c_str());
}

QString badMove(const PdnError& error) {
    const QString number = QString::number(error.moveNumber);
    return error.mover == Side::White
               ? PdnWords::tr("White's move %1: %2").arg(number, describe(*error.move))
               : PdnWords::tr("Black's move %1: %2").arg(number, describe(*error.move));
}

} // namespace

QString describeReason(const PdnError& error) {
    using Reason = PdnError::Reason;
    const QString text = QString::fromStdString(error.text);
    switch (error.reason) {
    case Reason::NotAGame: return PdnWords::tr("This text has neither tags nor moves.");
    case Reason::TooLong:
        return PdnWords::tr("The game is longer than the limit of %1 MiB.").arg(maxGameBytes >> 20);
    case Reason::TooDeep:
        return PdnWords::tr("Variations are nested deeper than the limit of %1.").arg(maxVariationDepth);
    case Reason::BadBytes:
        return PdnWords::tr("This line is not UTF-8. The file is damaged, or is in another encoding.");
    case Reason::BrokenTag: return PdnWords::tr("The tag is not closed: %1").arg(text);
    case Reason::TwoPositions: return PdnWords::tr("The game has two different FEN tags.");
    case Reason::BadFen: return PdnWords::tr("The FEN tag is not valid. %1").arg(describe(*error.fen));
    case Reason::OtherVariant:
        return PdnWords::tr("This is not Russian draughts but another game: %1.")
            .arg(variantName(error.text));
    case Reason::BadMove: return badMove(error);
    case Reason::UnclosedComment: return PdnWords::tr("A comment is opened with { and never closed.");
    case Reason::UnclosedVariation: return PdnWords::tr("A variation is opened with ( and never closed.");
    case Reason::UnopenedVariation: return PdnWords::tr("There is a ) with no variation to close.");
    case Reason::MisplacedVariation: return PdnWords::tr("A variation begins with no move before it.");
    case Reason::TwoResults:
        return PdnWords::tr("The Result tag says %1, but the moves end with %2.")
            .arg(QString::fromStdString(std::string(error.tags.value("Result"))), text);
    }
    return {};
}

QString describe(const PdnError& error) {
    return PdnWords::tr("Game %1, line %2. %3").arg(error.game).arg(error.line).arg(describeReason(error));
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
    case Reason::TooLarge:
        return PdnWords::tr("%1 is larger than the limit of %2 GiB.")
            .arg(path, QString::number(maxPdnFileBytes >> 30));
    case Reason::NoDecoder:
        return PdnWords::tr("%1 is in %2, which this build of Qt cannot decode.").arg(path, error.detail);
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
