#pragma once

// The table of a class as it leaves the program.

#include "club/class_table.h"
#include "share/page.h"

#include <QLocale>

namespace shashki {

/// UTF-8 with a byte order mark, as Excel needs it. Where `locale` has a decimal comma, semicolons part the
/// cells. No text can be taken for a formula, a number or a date.
QByteArray csvOf(const ClassTable& table, const QLocale& locale);

/// The totals and the exercises, and under them each exercise's name and wrong moves.
Printout classPages(const ClassTable& table, const QString& title);

} // namespace shashki
