#pragma once

#include "model/run/run.h"
#include "views/style/widgets.h"
#include "views/table.h"

namespace gv {

/// The proxies of the sensitive column, and what the graph and the task give away.
class WhySection : public QWidget {
    Q_OBJECT

public:
    WhySection();
    void showColumn(const Run& run, int column);

signals:
    void ignoreWanted(const gv::Proxy& proxy);

private:
    QLabel* _floors = plainLabel();
    Table* _proxies = new Table("proxies", tr("Proxies"));
};

} // namespace gv
