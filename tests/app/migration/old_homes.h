#pragma once

#include "storage/user_folders.h"
#include "support/whole_files.h"

namespace shashki::test {

/// Copies a folder of files that an earlier release stored, with this home in the place of @HOME@.
inline void unpack(const QString& from, const QString& to) {
    for (const QString& name : filesIn(from))
        writeFile(to + '/' + name, bytesOf(from + '/' + name).replace("@HOME@", homeFolder().toUtf8()));
}

} // namespace shashki::test
