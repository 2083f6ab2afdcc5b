#pragma once

// What the window says about a file that is not in UTF-8.

#include "bases/encoding_readings.h"
#include "place/app_context.h"

namespace shashki {

/// Of the notice that offerEncodings() posts.
inline constexpr auto encodingTopic = "encoding";

/// "Cyrillic (CP866)".
QString encodingTitle(Encoding encoding);

/// Names the encoding of the first reading, and offers the others. `onChosen` gets the one that is chosen.
void offerEncodings(Notices& notices, QWidget* parent, const QString& path,
                    const std::vector<EncodingReading>& readings,
                    const std::function<void(Encoding)>& onChosen);

/// The same for a file that is not open as a base. The library has the choice by the time of `onChosen`.
void offerEncodings(Library& library, Notices& notices, QWidget* parent, const QString& path,
                    const std::function<void()>& onChosen);
/// For a text that is copied, where a later choice would come too late: calls `read` once its encoding is
/// settled, by its bytes or by the user.
void askForEncoding(Library& library, QWidget* parent, const QString& path,
                    const std::function<void()>& read);

/// A sentence for each of the files that a write would turn into UTF-8, which names its copy. Empty for none.
QString recodingOf(const Library& library, const QStringList& paths);
/// Calls `write` at once if the file stays in its encoding, and otherwise if the user agrees.
void askBeforeRecoding(const Library& library, QWidget* parent, const QString& path,
                       const std::function<void()>& write);

} // namespace shashki
