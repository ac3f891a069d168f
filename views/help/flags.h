#pragma once

#include <QString>

namespace gv {

/// The model's messages name the command line's option in brackets. This names the window's control there.
QString inWindowWords(QString message);

} // namespace gv
