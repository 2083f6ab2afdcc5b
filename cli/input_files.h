#pragma once

// Files of books, networks, samples and openings, for the commands that take them. A bad one ends the
// command.

#include "book/book_set.h"
#include "eval/network.h"
#include "learning/sample.h"

#include <QStringList>

namespace shashki {

SharedBook loadBook(const QString& path);

/// The network in `file`; null, which stands for the built-in one, if no file is named.
std::shared_ptr<const Network> readNetwork(const std::optional<QString>& file);

/// The positions of a file of PDN, or with one FEN a line.
std::vector<Position> readOpenings(const QString& file, Variant variant);

void readSamples(const QStringList& files, Variant variant,
                 const std::function<void(std::span<const Sample>)>& takeGame);

QString describe(NetworkError error);
QString describe(const SampleError& error);

} // namespace shashki
