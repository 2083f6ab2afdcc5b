#include "user_tables.h"

#include "user_folders.h"

namespace shashki {

std::shared_ptr<const Tables> userTables(Console& /*console*/) {
    return std::make_shared<const Tables>(toPath(tablesFolder()));
}

} // namespace shashki
