#pragma once

#include <QWidget>

namespace gv {

/// What shows before any data is open.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    WelcomePage();

signals:
    void exampleWanted();
    void filesWanted();
    void recordsWanted();
};

} // namespace gv
