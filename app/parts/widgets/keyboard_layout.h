#pragma once

#include <QStringView>

namespace shashki {

/// What the same keys give under the two layouts, key by key.
inline constexpr QStringView latinKeys = u"QWERTYUIOP[]ASDFGHJKL;'ZXCVBNM,./";
inline constexpr QStringView russianKeys = u"ЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮ.";

} // namespace shashki
