#include "collection/game_list_model.h"

#include "collection/collection_controller.h"
#include "collection/result_names.h"
#include "notation/move_signs.h"
#include "widgets/long_text.h"
#include "widgets/theme.h"
#include "wording/wording.h"

#include <QFont>
#include <QTextDocument>

namespace shashki {
namespace {

/// `text` after the game's variant, unless that is Russian draughts.
QString withVariant(const CollectedGame& game, const QString& text) {
    const Variant variant = game.mainLine.start().variant();
    if (variant == Variant::Russian)
        return text;
    return text.isEmpty() ? variantName(variant) : variantName(variant) + " · " + text;
}

QString fullDescription(const CollectedGame& game) {
    QStringList lines{gameCaption(game)};
    if (game.error)
        lines << describe(*game.error);
    else
        lines << withVariant(game, game.event) << game.opening
              << (game.warnings.empty() ? QString() : describe(game.warnings, 10));
    return excerptOf(joinNonEmpty(lines, "\n"), 3000);
}

int alignmentOf(GameOrder column) {
    const bool isNumber = column == GameOrder::Length || column == GameOrder::Number;
    return static_cast<int>(Qt::AlignVCenter |
                            (isNumber || column == GameOrder::Result ? Qt::AlignHCenter : Qt::AlignLeft));
}

} // namespace

void GameListModel::setListing(const GameFinder::SharedListing& listing) {
    beginResetModel();
    listing_ = listing;
    endResetModel();
}

int GameListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(listing_->games.size());
}

int GameListModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(GameOrder::Base) + 1;
}

QString GameListModel::cellText(const FoundGame& found, GameOrder column) const {
    const CollectedGame& game = *found.game;
    switch (column) {
    case GameOrder::White:
        return (game.error || !game.warnings.empty() ? "⚠ " : "") +
               (game.players == BySide<QString>() ? game.event : game.players[Side::White]);
    case GameOrder::Black: return game.players[Side::Black];
    case GameOrder::Result: return resultSign(game.result);
    case GameOrder::Date: return game.date.text();
    case GameOrder::Event: return game.error ? describeReason(*game.error) : withVariant(game, game.event);
    case GameOrder::Opening: return game.opening;
    case GameOrder::Length: return QString::number((game.mainLine.plies() + 1) / 2);
    case GameOrder::Number: return QString::number(found.number);
    case GameOrder::Base: break;
    }
    return collectionName(listing_->paths[found.base]);
}

QVariant GameListModel::data(const QModelIndex& index, int role) const {
    const FoundGame& found = listing_->games[index.row()];
    const auto column = static_cast<GameOrder>(index.column());
    switch (role) {
    case Qt::DisplayRole: return excerptOf(cellText(found, column), 200);
    case Qt::ToolTipRole: return Qt::convertFromPlainText(fullDescription(*found.game), Qt::WhiteSpaceNormal);
    case Qt::TextAlignmentRole: return alignmentOf(column);
    case Qt::ForegroundRole: return found.game->error ? alertColour() : QVariant();
    case Qt::FontRole: {
        QFont font;
        font.setBold(found.game->text == open_.text && listing_->paths[found.base] == open_.path);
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
    const QStringList titles{tr("White"),   tr("Black"), tr("Result"), tr("Date"), tr("Event"),
                             tr("Opening"), tr("Moves"), tr("No."),    tr("Base")};
    return role == Qt::DisplayRole ? titles.value(section) : QVariant();
}

} // namespace shashki
