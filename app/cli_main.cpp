#include "app/cli/commands.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName("graphveil");
    QTextStream out(stdout);
    QTextStream err(stderr);
    return gv::runCommandLine(QCoreApplication::arguments().mid(1), out, err);
}
