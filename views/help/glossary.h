#pragma once

#include <QObject>

namespace gv {

struct Term {
    QString word;
    QString meaning;
};

std::vector<Term> glossary();

/// Gives every label, button, list, tab and header in the application a tooltip that explains its terms,
/// unless it has a tooltip of its own.
class TermTips : public QObject {
public:
    TermTips();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace gv
