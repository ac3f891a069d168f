#pragma once

#include "views/style/theme.h"

#include <QSettings>

namespace gv {

/// What the window remembers between starts. It holds paths of projects, but nothing from inside them.
class Preferences {
public:
    Theme theme() const { return static_cast<Theme>(std::clamp(_settings.value("theme").toInt(), 0, 2)); }
    void setTheme(Theme theme) { _settings.setValue("theme", static_cast<int>(theme)); }

    /// A locale's name; empty for the system's.
    QString language() const { return _settings.value("language").toString(); }
    void setLanguage(const QString& name) { _settings.setValue("language", name); }

    /// Projects and data files, the latest first. The files of one entry are parted by line breaks.
    QStringList recent() const { return _settings.value("recent").toStringList(); }
    void addRecent(const QStringList& paths);
    void clearRecent() { _settings.remove("recent"); }

    /// The window's size and place, and its named splitters.
    void saveLayout(const QWidget& window);
    void restoreLayout(QWidget& window) const;

private:
    QSettings _settings{"graphveil", "graphveil"};
};

} // namespace gv
