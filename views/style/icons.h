#pragma once

#include "model/audit/assessment.h"

#include <QIcon>

namespace gv {

enum class Symbol {
    Hide,
    Keep,
    Recipient,
    Send,
    Shield,
    Play,
    Sweep,
    Pin,
    Help,
    Close,
    Options,
    Folder,
    Within,
    Undecided,
    Over,
    Waiting
};

/// A line drawing in this colour or, with none, in that of the theme's text.
QIcon iconOf(Symbol symbol, const QColor& colour = {});
/// In the decision's colour. None stands for one that is still to come.
QIcon decisionIcon(std::optional<Outcome> decision);

} // namespace gv
