#pragma once

#include "model/study/study.h"
#include "views/style/widgets.h"

#include <QTabBar>

namespace gv {

/// The pages, what is hidden, kept and for whom, and the way out.
class QuestionBar : public QWidget {
    Q_OBJECT

public:
    QuestionBar();

    void showPlan(const StudyPlan& plan);
    /// 0 if no run can be shared.
    void offerToShare(int run, bool withinLimits);

    QTabBar* const pages = new QTabBar;

signals:
    void rolesWanted();
    void shareWanted();

private:
    std::array<QToolButton*, 3> _answers{};
    QPushButton* _share;
};

} // namespace gv
