#include "app/language.h"

#include "model/base/text.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

namespace gv {

void useLanguage(const QLocale& locale) {
    const bool simplified =
        locale.language() == QLocale::Chinese && locale.script() == QLocale::SimplifiedHanScript;
    const bool translated = simplified || locale.language() == QLocale::Portuguese;
    QLocale numbers = translated ? locale : QLocale(QLocale::English);
    numbers.setNumberOptions(QLocale::OmitGroupSeparator);
    QLocale::setDefault(numbers);
    setDecimalPoint(numbers.decimalPoint().front());
    if (!translated)
        return;
    const QString code = simplified ? "zh_CN" : "pt_BR";
    for (const QString& path : QStringList{
             QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + code,
             QCoreApplication::applicationDirPath() + "/../share/graphveil/translations/graphveil_" + code}) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(path))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace gv
