#pragma once

#include <QTextBrowser>

namespace gv {

/// The manual, which is built into the program, and the glossary.
class HelpWindow : public QTextBrowser {
    Q_OBJECT

public:
    explicit HelpWindow(QWidget* parent);

    /// `page` is relative to the README, such as "docs/window.md".
    void showManual(const QString& page);
    void showGlossary();

protected:
    QVariant loadResource(int type, const QUrl& name) override;

private:
    void findHeading(const QUrl& url);
};

} // namespace gv
