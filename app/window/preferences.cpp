#include "app/window/preferences.h"

#include <QFileInfo>
#include <QSplitter>

namespace gv {

void Preferences::addRecent(const QStringList& paths) {
    QStringList whole;
    for (const QString& path : paths)
        whole << QFileInfo(path).absoluteFilePath();
    QStringList entries = QStringList{whole.join('\n')} + recent();
    entries.removeDuplicates();
    _settings.setValue("recent", entries.mid(0, 8));
}

void Preferences::saveLayout(const QWidget& window) {
    _settings.setValue("layout/window", window.saveGeometry());
    for (const QSplitter* splitter : window.findChildren<QSplitter*>())
        if (!splitter->objectName().isEmpty() && splitter->window() == &window)
            if (splitter->count() > 0 && splitter->sizes().first() > 0)
                _settings.setValue("layout/" + splitter->objectName(), splitter->saveState());
}

void Preferences::restoreLayout(QWidget& window) const {
    window.restoreGeometry(_settings.value("layout/window").toByteArray());
    for (QSplitter* splitter : window.findChildren<QSplitter*>())
        splitter->restoreState(_settings.value("layout/" + splitter->objectName()).toByteArray());
}

} // namespace gv
