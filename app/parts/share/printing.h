#pragma once

// The two ways to paper. Each opens a dialog over `parent` and returns at once; the dialog shows the
// pages, prints them or saves them as PDF, and reports its own failures.

#include "share/game_pages.h"
#include "share/worksheet_pages.h"

class QWidget;

namespace shashki {

/// The dialog starts from `look`.
void offerGamePrintout(QWidget* parent, const GameRecord& game, const GameLook& look);

/// 6 or 12 exercises a page, with the answers apart. `title` is plain text. With no exercises, nothing
/// is opened.
void offerWorksheet(QWidget* parent, const QString& title, const std::vector<SheetExercise>& exercises,
                    Notation notation = Notation::Full);

} // namespace shashki
