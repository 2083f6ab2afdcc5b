#include "collection/game_list_model.h"

#include "collection/result_names.h"
#include "notation/move_signs.h"
#include "widgets/long_text.h"
#include "widgets/theme.h"
#include "wording/wording.h"

#include <QApplication>
#include <QFont>
#include <QTextDocument>

namespace shashki {
namespace {

/// `text` after the game's variant, unless that is Russian draughts.
QString withVariant(const BaseGame& game, const QString& text) {
    const Variant variant = game.summary().variant;
    if (variant == Variant::Russian)
        return text;
    return text.isEmpty() ? variantName(variant) : variantName(variant) + " · " + text;
}

QString fullDescription(const BaseGame& game) {
    QStringList lines{gameCaption(game)};
    if (game.summary().isReadable())
        lines << withVariant(game, game.event()) << game.opening();
    if (game.summary().soundness != Soundness::Sound)
        if (const auto entry = game.read())
            lines << (entry->game ? describe(entry->warnings, 10) : describe(entry->game.error()));
    return excerptOf(joinNonEmpty(lines, "\n"), 3000);
}

QString faultOf(const BaseGame& game) {
    const auto entry = game.read();
    return entry && !entry->game ? describeReason(entry->game.error()) : QString();
}

/// White's and Black's, of a reviewed game.
QString ofBothSides(const GameSummary& summary, const BySide<std::uint16_t>& figures) {
    return summary.isReviewed ? QStringLiteral("%1 : %2").arg(figures[Side::White]).arg(figures[Side::Black])
                              : QString();
}

QString cellText(const BaseGame& game, GameOrder column) {
    const GameSummary& summary = game.summary();
    switch (column) {
    case GameOrder::White:
        return (summary.soundness == Soundness::Sound ? "" : "⚠ ") +
               (summary.players == BySide<NameId>() ? game.event() : game.player(Side::White));
    case GameOrder::Black: return game.player(Side::Black);
    case GameOrder::Result: return resultSign(summary.result);
    case GameOrder::Date: return summary.date().text();
    case GameOrder::Event: return summary.isReadable() ? withVariant(game, game.event()) : faultOf(game);
    case GameOrder::Opening: return game.opening();
    case GameOrder::Length: return QString::number((summary.plies + 1) / 2);
    case GameOrder::Number: return QString::number(game.number());
    case GameOrder::Accuracy: return ofBothSides(summary, summary.accuracy);
    case GameOrder::Errors: return ofBothSides(summary, summary.errors);
    case GameOrder::Base: break;
    }
    return baseName(game.table().path);
}

int alignmentOf(GameOrder column) {
    const bool isNumber = column >= GameOrder::Length && column <= GameOrder::Errors;
    return static_cast<int>(Qt::AlignTop |
                            (isNumber || column == GameOrder::Result ? Qt::AlignHCenter : Qt::AlignLeft));
}

} // namespace

void GameListModel::setGames(const GameFinder::SharedList& games) {
    beginResetModel();
    games_ = games;
    endResetModel();
}

int GameListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : games_->size();
}

int GameListModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(GameOrder::Base) + 1;
}

QVariant GameListModel::data(const QModelIndex& index, int role) const {
    const BaseGame game = games()[index.row()];
    const auto column = static_cast<GameOrder>(index.column());
    switch (role) {
    case Qt::DisplayRole: return excerptOf(cellText(game, column), 200);
    case Qt::ToolTipRole: return Qt::convertFromPlainText(fullDescription(game), Qt::WhiteSpaceNormal);
    case Qt::TextAlignmentRole: return alignmentOf(column);
    case Qt::ForegroundRole:
        if (!game.summary().isReadable())
            return alertColour();
        return column <= GameOrder::Black && !game.player(bothSides[index.column()]).isEmpty()
                   ? QApplication::palette().link()
                   : QVariant();
    case Qt::FontRole: {
        QFont font;
        font.setBold(game.row().id == open_.id && game.table().path == open_.path);
        return font;
    }
    default: return {};
    }
}

QVariant GameListModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(static_cast<GameOrder>(section));
    const QStringList titles{tr("White"),    tr("Black"),   tr("Result"), tr("Date"),
                             tr("Event"),    tr("Opening"), tr("Moves"),  tr("No."),
                             tr("Accuracy"), tr("Errors"),  tr("Base")};
    return role == Qt::DisplayRole ? titles.value(section) : QVariant();
}

} // namespace shashki
